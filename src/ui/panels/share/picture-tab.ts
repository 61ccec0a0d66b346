import { html, render } from 'lit-html';
import { Image } from 'lucide';
import { button } from '../../widgets/controls.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import { savePng } from './exports.ts';
import { createGifForm } from './gif-form.ts';
import type { Shared } from './tab.ts';

export function fillPictureTab(panel: HTMLElement, { app, generation, closed }: Shared): void {
  const save = (): void => void (app.store.frame && savePng(app, app.store.frame).catch(notifyOfError));
  render(
    html`<section class="row">${button({ label: 'Save PNG', icon: Image, run: save })}</section>
      <section>${createGifForm(app, generation, closed)}</section>`,
    panel,
  );
}
