import { html, nothing } from 'lit-html';
import type { App } from '../app.ts';
import { button } from '../../widgets/controls.ts';
import { actionsOf } from '../actions.ts';
import type { Control } from './controls.ts';
import { speedControl } from './speed.ts';

export function transportControls(app: App): Control[] {
  const buttons: Control = () => {
    if (!app.store.frame) return nothing;
    const { play, stepBack, step, reset, clear, randomize } = actionsOf(app, app.store.frame);
    const plain = [reset, clear, randomize].map((action) => button({ ...action, icon: undefined }));
    return html`<div class="row">${[play, stepBack, step].map(button)} ${plain}</div>`;
  };
  return [buttons, speedControl(app.store)];
}
