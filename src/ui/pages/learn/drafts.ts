/** The ways into the maker. They are part of Learn, and the maker itself loads when one is taken. */
import type { TemplateResult } from 'lit-html';
import { Plus } from 'lucide';
import { DEFAULT_TRAITS } from '../../../../systems/index.ts';
import type { Scenario } from '../../../formats/scenario.ts';
import { nameOf, remixOf, type Draft } from '../../../puzzles/draft.ts';
import type { Puzzle } from '../../../puzzles/puzzle.ts';
import { DRAFT } from '../../../storage/kinds/learn.ts';
import { MAKER_PLACE } from '../../panels/app.ts';
import { documents } from '../../browser-storage.ts';
import { icon } from '../../widgets/icon.ts';
import { card, thumbnail } from './card.ts';
import { goTo } from '../route.ts';

export function editDraft(id: string, how?: 'replace'): void {
  goTo('learn', `${MAKER_PLACE}/${id}`, how);
}

/** One that was started before and never changed is opened again, so that a look around leaves no pile of copies. */
export function startDraft(draft: Draft, how?: 'replace'): void {
  editDraft((documents.twinOf(DRAFT, draft) ?? documents.save(DRAFT, draft)).id, how);
}

export function remix(puzzle: Puzzle): void {
  startDraft(remixOf(puzzle));
}

export function draftCards(): TemplateResult[] {
  return [
    card({ name: 'Make a puzzle', picture: icon(Plus), run: () => goTo('learn', MAKER_PLACE) }),
    ...documents.list(DRAFT).map(({ id, value: draft }) =>
      card({
        name: nameOf(draft),
        note: 'Draft',
        picture: pictureOf(draft.field, draft.terms),
        run: () => editDraft(id),
      }),
    ),
  ];
}

/** Of the listed organisms. A remix that has a soup or a script shows more in the editor. */
export function pictureOf(
  { size, organisms = [], cells = [] }: Scenario,
  terms?: Draft['terms'],
): TemplateResult {
  const board = [...cells.map(([x, y]) => ({ x, y, ...DEFAULT_TRAITS })), ...organisms];
  return thumbnail({ size, board, goals: terms?.goals ?? [], areas: terms?.budget.areas });
}
