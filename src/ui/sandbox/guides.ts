import type { App } from '../app.ts';
import { element } from '../controls.ts';

export function createGuides(_app: App): HTMLElement {
  return element('div', 'guides');
}
