/** A person with several tabs, and an account of what storage owes them. */
import { expect } from 'vitest';
import type { RunDocument } from '../../../src/formats/document.ts';
import type { Draft } from '../../../src/puzzles/draft.ts';
import { onChange } from '../../../src/signals.ts';
import { AtlasRequests } from '../../../src/storage/atlas-requests.ts';
import type { Doc } from '../../../src/storage/document.ts';
import type { Documents } from '../../../src/storage/documents.ts';
import { DRAFT } from '../../../src/storage/kinds/learn.ts';
import { EditHistory } from '../../../src/ui/pages/learn/edit-history.ts';
import { blockPuzzle } from '../../puzzles/support.ts';
import { FakeBrowser, type FakeSyncStore, type Tab } from '../../support/fake-browser.ts';
import { BOARD_SIZE, marksInDocument, marksInEdits, marksInRun, marksInText } from './marks.ts';

export const LEVEL = 'challenges/one';
export const MOST_EDITS = 20;
const PUZZLE = blockPuzzle({ budget: { edits: MOST_EDITS, tools: ['place'] } }, { size: BOARD_SIZE });
/** Long enough for a frame and a few transactions. After it an action counts as finished. */
const MOMENT_MILLISECONDS = 200;
/** A page cannot know sooner that the database will not answer. */
const SILENCE_NOTICED_MILLISECONDS = 11_000;

export type Page = Tab & {
  board: EditHistory;
  atlas: AtlasRequests;
  draft?: Doc<Draft>;
  /** What it showed when it said that changes would go to a copy, and that copy's id. */
  copy?: { id: string; marks: number[] };
};

export class Player {
  browser = new FakeBrowser();
  pages: Page[] = [];
  /** What the person has made, and has neither deleted nor been told is not stored. */
  readonly owed = new Set<number>();
  backup: { text: string; marks: number[] } | null = null;
  private marks = 0;

  newMark(): number {
    this.owed.add(++this.marks);
    return this.marks;
  }

  giveUp(marks: readonly number[]): void {
    for (const mark of marks) this.owed.delete(mark);
  }

  wait(milliseconds = MOMENT_MILLISECONDS): Promise<void> {
    return this.browser.clock.advance(milliseconds);
  }

  async open(options: { session?: FakeSyncStore; link?: RunDocument } = {}): Promise<Page> {
    const tab = await this.browser.openTab(options);
    const { documents, last, autosave } = tab;
    if (!this.browser.isSilent && !this.browser.refusal?.refusesReading) expect(last.fault).toBeUndefined();
    const page: Page = {
      ...tab,
      board: new EditHistory(PUZZLE, LEVEL, documents),
      atlas: new AtlasRequests(documents),
      draft: documents.list(DRAFT).at(0),
      copy: last.isInOtherTab ? { id: autosave.id, marks: marksInRun(tab.store.recording()) } : undefined,
    };
    onChange(
      () => documents.changes.value,
      () => {
        page.board.catchUp();
        page.draft &&= documents.current(DRAFT, page.draft) ?? page.draft;
      },
    );
    this.pages.push(page);
    return page;
  }

  /** What `action` takes out of the run on screen is given up on purpose, but not a run that it replaces. */
  async takeOut(page: Page, action: () => void): Promise<void> {
    const [{ origin }, before] = [page.store.asked.log, marksInRun(page.store.recording())];
    const inOriginal = page.copy?.id === page.autosave.id ? page.copy.marks : [];
    action();
    await this.wait();
    if (page.store.asked.log.origin.setup !== origin.setup) return;
    const after = marksInRun(page.store.recording());
    this.giveUp(before.filter((mark) => !after.includes(mark) && !inOriginal.includes(mark)));
  }

  /** A page that asked before closing, or had said so before it crashed, is not blamed for what only it held. */
  async end(page: Page, how: 'close' | 'crash'): Promise<void> {
    if (how === 'crash' && this.browser.isSilent) await this.wait(SILENCE_NOTICED_MILLISECONDS);
    const held = await this.heldBy(page);
    const hasSaid = how === 'close' ? !page.close() : page.documents.outbox.trouble.value !== null;
    page.crash();
    this.pages = this.pages.filter((other) => other !== page);
    const stored = await this.stored();
    if (hasSaid) this.giveUp(held.filter((mark) => !stored.includes(mark)));
  }

  /** The one invariant. Where `onScreen` is false, no page is left to hold anything. */
  async expectNothingLost(onScreen = true): Promise<void> {
    const found = await this.stored();
    if (onScreen) for (const page of this.pages) found.push(...(await this.heldBy(page)));
    const lost = [...this.owed].filter((mark) => !found.includes(mark));
    expect(lost, 'work that is lost').toEqual([]);
  }

  shownIn({ store, board, draft }: Page): number[] {
    return [...marksInRun(store.recording()), ...marksInEdits(board.own), ...marksInText(draft?.value)];
  }

  async stored(): Promise<number[]> {
    const copy = this.browser.afterCrash();
    const documents = await copy.openDocuments();
    return copy.finish(marksAmong(documents, documents.all));
  }

  private async heldBy(page: Page): Promise<number[]> {
    const { documents } = page;
    const unstored = documents.all.filter((doc) => !documents.isStored(doc));
    return [...this.shownIn(page), ...(await marksAmong(documents, unstored))];
  }
}

export async function marksAmong(documents: Documents, docs: readonly Doc[]): Promise<number[]> {
  const wholes = await Promise.all(docs.map((doc) => documents.read(doc)));
  return wholes.flatMap(({ doc, body }) => marksInDocument(doc, body));
}
