/** The ways in and out of Learn: files, links and the sandbox. */
import { html, type TemplateResult } from 'lit-html';
import { InputError } from '../../../formats/input-error.ts';
import { quote } from '../../../formats/quote.ts';
import type { Puzzle } from '../../../puzzles/puzzle.ts';
import { termsEntries } from '../../../puzzles/schema.ts';
import type { App } from '../../panels/app.ts';
import { addressOf } from '../../panels/share/address.ts';
import { fileJob } from '../../panels/file-worker.ts';
import { openFile, readFile, receive, showOpened } from '../../panels/runs/open.ts';
import { copyToClipboard, type Copy } from '../../widgets/clipboard.ts';
import { button } from '../../widgets/controls.ts';
import { chooseFile } from '../../widgets/download.ts';
import { notify } from '../../widgets/notices.ts';
import { remix } from './drafts.ts';
import type { Attempt } from './attempt.ts';
import type { Edits } from './edit-history.ts';
import type { Learn, PlayedLevel } from './learn.ts';

export function exits(learn: Learn, attempt: Attempt): TemplateResult {
  const { level } = attempt.state.value;
  const toSandbox = (): void => learn.app.open(attempt.recording(), { label: 'opening a board from Learn' });
  const buttons = [{ label: 'Open in sandbox', run: toSandbox }];
  if (!level.draft)
    buttons.push(
      { label: 'Copy link', run: () => shareLevel(level) },
      { label: 'Remix', run: () => remix(level.puzzle) },
    );
  return html`<div class="row exits">
    ${buttons.map((options) => button({ ...options, look: 'quiet' }))}
  </div>`;
}

/** A file that holds no puzzle goes to the sandbox only if the player then asks for that. */
export function choosePuzzleFile(app: App): void {
  chooseFile((file) =>
    receive(readFile(file), async (opened) => {
      if (opened.puzzle !== undefined) return showOpened(app, opened, quote(file.name));
      const action = { label: 'Open it in the sandbox', run: () => openFile(app, file) };
      notify(`${quote(file.name)} holds no puzzle.`, { key: 'open', tone: 'error', action });
    }),
  );
}

export function shareLevel({ puzzle, written }: PlayedLevel, attempt?: Edits): void {
  copyToClipboard(linkTo(puzzle, written, attempt));
}

async function linkTo(puzzle: Puzzle, written?: object, attempt?: Edits): Promise<Copy> {
  const terms = written ?? Object.fromEntries(Object.entries(puzzle).filter(([key]) => key in termsEntries));
  const { scenario } = puzzle;
  const fragment = await fileJob('Writing the link', (files) =>
    files.writeLink({ scenario }, undefined, { ...terms, attempt }),
  );
  if (fragment === null) throw new InputError('This puzzle is too large for a link. Share its file instead.');
  const notice = attempt
    ? 'Copied a link to your solution.'
    : 'Copied a link to this puzzle, without your edits.';
  return { text: addressOf(fragment), notice };
}
