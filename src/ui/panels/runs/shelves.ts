/** How My runs shows each kind of document, and opens it. */
import {
  Code,
  FileQuestion,
  Grid3x3,
  Map as MapIcon,
  PencilRuler,
  Puzzle,
  Stamp,
  Telescope,
  Trophy,
  type IconNode,
} from 'lucide';
import { nameOf } from '../../../puzzles/draft.ts';
import { signal } from '../../../signals.ts';
import type { Autosave } from '../../../storage/autosave.ts';
import type { Doc, Kind } from '../../../storage/document.ts';
import { checked } from '../../../storage/documents.ts';
import { MAP } from '../../../storage/kinds/atlas.ts';
import { FINDS, type FindList } from '../../../storage/kinds/finds.ts';
import { readingOf } from '../../../storage/kinds/index.ts';
import { BOARD, DRAFT, PROGRESS, PUZZLE, VARIATION } from '../../../storage/kinds/learn.ts';
import { MOD } from '../../../storage/kinds/mod.ts';
import { RUN, type RunLabel } from '../../../storage/kinds/run.ts';
import { STAMP } from '../../../storage/kinds/stamp.ts';
import { readRun } from '../../../storage/last-run.ts';
import { bringForward } from '../../../storage/open-board.ts';
import { rulesText } from '../../../text/composition.ts';
import { capitalized, counted, numeral } from '../../../text/names.ts';
import { documents } from '../../browser-storage.ts';
import { resumeInWorker } from '../file-worker.ts';
import { MAKER_PLACE, type App } from '../app.ts';
import { stampOf } from '../own-stamps.ts';
import { showOpened } from './open.ts';

/** In the order in which they are shown. */
export const SHELVES = [
  'Saved',
  'Recent',
  'Stamps',
  'Mods',
  'Puzzles',
  'Learn',
  'Maps',
  'Finds',
  'Unreadable',
] as const;

export interface Card {
  readonly shelf: (typeof SHELVES)[number];
  readonly title: string;
  readonly detail: string;
  /** An icon, or the address of a picture. */
  readonly picture: IconNode | string;
  readonly open?: (app: App, autosave: Autosave) => void | Promise<void>;
}

/** A list that has been opened here, until the Atlas has shown it. */
export const wantedFinds = signal<FindList | null>(null);

const UNREADABLE = { newer: 'From a newer version', damaged: 'Damaged' };

/** A kind with no entry here, or one that gives `null`, is not listed. */
const CARDS = [
  cardsOf(RUN, runCard),
  cardsOf(STAMP, ({ value }) => ({
    shelf: 'Stamps',
    title: value.name,
    detail: counted(value.organisms.length, 'organism'),
    picture: Stamp,
    open: (app) => (app.goTo('sandbox'), app.stage.holdStamp(stampOf(value))),
  })),
  cardsOf(MOD, ({ id, value }) => ({
    shelf: 'Mods',
    title: value.name,
    detail: `${counted(value.source.trimEnd().split('\n').length, 'line')}, ${counted(value.tests.length, 'test')}`,
    picture: Code,
    open: (app) => app.workshop.open({ id }),
  })),
  cardsOf(DRAFT, ({ id, value }) => ({
    shelf: 'Puzzles',
    title: nameOf(value),
    detail: 'Draft',
    picture: PencilRuler,
    open: (app) => app.goTo('learn', `${MAKER_PLACE}/${id}`),
  })),
  cardsOf(PUZZLE, ({ value }) => ({
    shelf: 'Puzzles',
    title: value.name,
    detail: 'Opened puzzle',
    picture: Puzzle,
    open: (app) => app.goTo('learn', value.level),
  })),
  cardsOf(BOARD, (doc) => {
    const { level: stored, edits } = doc.value;
    const level = stored.replace(VARIATION, '');
    if (edits.length === 0) return null;
    return {
      shelf: 'Learn',
      title: nameOfLevel(level),
      detail: `${counted(edits.length, 'edit')}${level === stored ? '' : ', a variation'}`,
      picture: Grid3x3,
      open: (app) => (bringForward(documents, doc), app.goTo('learn', level)),
    };
  }),
  cardsOf(PROGRESS, ({ value }) =>
    PROGRESS.isWatched?.(value)
      ? null
      : {
          shelf: 'Learn',
          title: 'Progress',
          detail: `${numeral(Object.keys(value.fewest).length)} solved`,
          picture: Trophy,
          open: (app) => app.goTo('learn', ''),
        },
  ),
  cardsOf(MAP, ({ id, value }) => ({
    shelf: 'Maps',
    title:
      value.name ??
      (value.isCustom ? capitalized(value.axes.map(([name]) => name).join(' by ')) : value.source),
    detail: `${counted(value.seeds, 'seed')}, ${counted(value.steps, 'Step')}`,
    picture: MapIcon,
    open: (app) => app.goTo('atlas', id),
  })),
  cardsOf(FINDS, ({ value }) => ({
    shelf: 'Finds',
    title: counted(value.finds.length, 'find'),
    detail: rulesText(value),
    picture: Telescope,
    open: (app) => ((wantedFinds.value = value), app.goTo('atlas', '')),
  })),
];

export function cardOf(doc: Doc): Card | null {
  const reading = readingOf(doc);
  if (typeof reading !== 'string') return CARDS.map((card) => card(doc)).find(Boolean) ?? null;
  return { shelf: 'Unreadable', title: UNREADABLE[reading], detail: 'Left as it is', picture: FileQuestion };
}

function cardsOf<Value>(
  kind: Kind<Value>,
  card: (doc: Doc<Value>) => Card | null,
): (doc: Doc) => Card | null {
  return (doc) => {
    const sound = checked(kind, doc);
    return sound ? card(sound) : null;
  };
}

function runCard(doc: Doc<RunLabel>): Card {
  const { kind, name, generation, isPair, thumbnail } = doc.value;
  return {
    shelf: kind === 'named' ? 'Saved' : 'Recent',
    title: name,
    detail: `Generation ${numeral(generation)}${isPair ? ', two futures' : kind === 'edited' ? ', edited' : ''}`,
    picture: thumbnail,
    async open(app, autosave) {
      const run = await readRun(documents, doc, resumeInWorker);
      autosave.expect(run);
      await showOpened(app, run.document, name);
    },
  };
}

/** The course is not loaded until Learn is, so the name of one of its levels is made from the level's path. */
function nameOfLevel(level: string): string {
  const [section, id = section] = level.split('/');
  const draft = section === MAKER_PLACE ? documents.get(DRAFT, id) : undefined;
  const puzzle = documents.list(PUZZLE).find(({ value }) => value.level === level);
  if (draft) return nameOf(draft.value);
  if (section === MAKER_PLACE) return 'A deleted draft';
  return (
    puzzle?.value.name ?? (section === 'opened' ? 'An opened puzzle' : capitalized(id.replaceAll('-', ' ')))
  );
}
