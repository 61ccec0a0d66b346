import type { Command } from '../../session/commands.ts';
import { bindShortcuts } from './shortcuts.ts';

/** Play, Step, Step back, undo and redo, for as long as `page` is showing. */
export function bindTransportKeys(page: HTMLElement, send: (command: Command) => void): void {
  bindShortcuts(page, {
    P: ({ repeat }) => repeat || send({ type: 'togglePlay' }),
    S: () => send({ type: 'step' }),
    B: () => send({ type: 'stepBack' }),
    'Ctrl + Z': () => send({ type: 'undo' }),
    'Ctrl + Y': () => send({ type: 'redo' }),
  });
}
