/** The ways in and out of Learn: files, links and the sandbox. */
import { html, type TemplateResult } from 'lit-html';
import { Shovel } from 'lucide';
import type { App } from '../app.ts';
import { button } from '../controls.ts';
import type { Attempt } from './attempt.ts';

export function exits(app: App, attempt: Attempt): TemplateResult {
  const toSandbox = (): void => app.open(attempt.recording(), { label: 'opening a board from Learn' });
  const buttons = [{ label: 'Open in sandbox', icon: Shovel, run: toSandbox }];
  return html`<div class="row exits">
    ${buttons.map((options) => button({ ...options, look: 'quiet' }))}
  </div>`;
}
