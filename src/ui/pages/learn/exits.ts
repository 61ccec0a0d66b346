/** The ways in and out of Learn: files, links and the sandbox. */
import { html, type TemplateResult } from 'lit-html';
import { InputError } from '../../../formats/input-error.ts';
import type { Puzzle } from '../../../puzzles/puzzle.ts';
import type { App } from '../../panels/app.ts';
import { button } from '../../widgets/controls.ts';
import { copyToClipboard, type Copy } from '../../widgets/clipboard.ts';
import { chooseFile } from '../../widgets/download.ts';
import { addressOf } from '../../panels/share/address.ts';
import { fileJob } from '../../panels/share/file-worker.ts';
import { openFile } from '../../panels/share/open.ts';
import type { Attempt } from './attempt.ts';

export function exits(app: App, attempt: Attempt): TemplateResult {
  const { puzzle } = attempt.state.get().level;
  const toSandbox = (): void => app.open(attempt.recording(), { label: 'opening a board from Learn' });
  const buttons = [
    { label: 'Open in sandbox', run: toSandbox },
    { label: 'Copy link', run: () => sharePuzzle(puzzle) },
    { label: 'Open a puzzle', run: () => chooseFile((file) => void openFile(app, file)) },
  ];
  return html`<div class="row exits">
    ${buttons.map((options) => button({ ...options, look: 'quiet' }))}
  </div>`;
}

export function sharePuzzle(puzzle: Puzzle): void {
  copyToClipboard(linkTo(puzzle));
}

async function linkTo(puzzle: Puzzle): Promise<Copy> {
  const { scenario, rules: _rules, board: _board, tracked: _tracked, ...terms } = puzzle;
  const fragment = await fileJob((files) => files.writeLink({ scenario }, undefined, terms));
  if (fragment === null) throw new InputError('This puzzle is too large for a link. Share its file instead.');
  return { text: addressOf(fragment), notice: 'Copied a link to this puzzle, without your edits.' };
}
