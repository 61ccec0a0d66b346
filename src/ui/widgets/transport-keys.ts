import type { Command } from '../../session/commands.ts';

const PLAIN_KEYS: Partial<Record<string, Command>> = {
  p: { type: 'togglePlay' },
  s: { type: 'step' },
  b: { type: 'stepBack' },
};

/** P, S and B, and the usual keys for undo and redo, for as long as `page` is showing. */
export function bindTransportKeys(page: HTMLElement, send: (command: Command) => void): void {
  window.addEventListener('keydown', (event) => {
    const command = commandFor(event);
    if (!command || !page.checkVisibility() || keysAreTaken(event)) return;
    event.preventDefault();
    if (!(event.repeat && command.type === 'togglePlay')) send(command);
  });
}

/** Whether a key press belongs to a dialog, or to a field that is being typed in. A list keeps only its arrows. */
export function keysAreTaken({ target, defaultPrevented }: Event): boolean {
  const typing = 'textarea, input:not([type=range], [type=checkbox], [type=radio])';
  const inField = target instanceof Element && target.matches(typing);
  return inField || defaultPrevented || document.querySelector('dialog[open]') !== null;
}

function commandFor({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): Command | undefined {
  const letter = key.toLowerCase();
  if (altKey) return undefined;
  if (!ctrlKey && !metaKey) return PLAIN_KEYS[letter];
  if (letter === 'z') return { type: shiftKey ? 'redo' : 'undo' };
  // Command+Y is the browser's own on a Mac.
  return letter === 'y' && ctrlKey ? { type: 'redo' } : undefined;
}
