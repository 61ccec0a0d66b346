/** The ways in and out of Learn: files and the sandbox. */
import { html, type TemplateResult } from 'lit-html';
import { quote } from '../../../formats/quote.ts';
import type { App } from '../../panels/app.ts';
import { openFile, readFile, receive, showOpened } from '../../panels/runs/open.ts';
import { button } from '../../widgets/controls.ts';
import { chooseFile } from '../../widgets/download.ts';
import { notify } from '../../widgets/notices.ts';
import { remix } from './drafts.ts';
import type { Attempt } from './attempt.ts';
import type { Learn } from './learn.ts';

export function exits(learn: Learn, attempt: Attempt): TemplateResult {
  const { level } = attempt.state.value;
  const toSandbox = (): void => learn.app.open(attempt.recording(), { label: 'opening a board from Learn' });
  const buttons = [{ label: 'Open in sandbox', run: toSandbox }];
  if (!level.draft) buttons.push({ label: 'Remix', run: () => remix(level.puzzle) });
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
