/** The ways in and out of Learn: files, links and the sandbox. */
import { html, type TemplateResult } from 'lit-html';
import { InputError } from '../../../formats/input-error.ts';
import type { Puzzle } from '../../../puzzles/puzzle.ts';
import type { App } from '../../panels/app.ts';
import { button } from '../../widgets/controls.ts';
import { notify, notifyOfError } from '../../widgets/notices.ts';
import { addressOf } from '../../panels/share/address.ts';
import { fileJob } from '../../panels/share/file-worker.ts';
import { chooseFile } from '../../panels/share/open.ts';
import type { Attempt } from './attempt.ts';

export function exits(app: App, attempt: Attempt): TemplateResult {
  const { puzzle } = attempt.state.get().level;
  const toSandbox = (): void => app.open(attempt.recording(), { label: 'opening a board from Learn' });
  const buttons = [
    { label: 'Open in sandbox', run: toSandbox },
    { label: 'Copy link', run: () => sharePuzzle(puzzle) },
    { label: 'Open a puzzle', run: () => chooseFile(app) },
  ];
  return html`<div class="row exits">
    ${buttons.map((options) => button({ ...options, look: 'quiet' }))}
  </div>`;
}

export function sharePuzzle(puzzle: Puzzle): void {
  copyLink(puzzle).catch(notifyOfError);
}

async function copyLink(puzzle: Puzzle): Promise<void> {
  const { scenario, rules: _rules, board: _board, tracked: _crew, ...terms } = puzzle;
  const fragment = await fileJob((files) => files.writeLink({ scenario }, undefined, terms));
  if (fragment === null) throw new InputError('This puzzle is too large for a link. Share its file instead.');
  await navigator.clipboard.writeText(addressOf(fragment));
  notify('Copied a link to this puzzle, without your edits.');
}
