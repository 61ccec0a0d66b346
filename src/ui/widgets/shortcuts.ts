/** The page's shortcuts: which there are, how a key press is named, and when a control keeps a key for itself. */

/** The guide shows this table, and only keys in it can be bound. Each tool brings its own letter. */
export const SHORTCUTS = [
  { input: ['P'], effect: 'Play or pause' },
  { input: ['O'], effect: 'Start a doodle' },
  { input: ['S', 'B'], effect: 'One Step forward, or back' },
  { input: ['Home'], effect: 'Back to generation 0, keeping every edit' },
  { input: ['.', ','], effect: 'In Systems, the next or previous system' },
  { input: ['J', 'K'], effect: 'Go to the last or the next event' },
  { input: ['Ctrl + Z', 'Ctrl + Y'], effect: 'Undo and redo' },
  { input: ['Arrows'], effect: 'Move the selection' },
  { input: ['Enter'], effect: 'Use the tool there' },
  { input: ['N'], effect: 'Select the next cluster' },
  { input: ['A', 'Z'], effect: 'Turn the selected compass, counter-clockwise or clockwise' },
  { input: ['Shift + Arrows'], effect: 'Mark a rectangle' },
  { input: ['Ctrl + A'], effect: 'Mark the whole field' },
  { input: ['Ctrl + C', 'Ctrl + X', 'Ctrl + V'], effect: 'Copy, cut and paste it' },
  { input: ['Delete'], effect: 'Clear it' },
  { input: ['R', 'X', 'Y'], effect: 'Rotate or flip it, or the stamp in hand' },
  { input: ['Esc'], effect: 'Drop the stamp, the rectangle or the selection' },
  { input: ['+', '−', '0'], effect: 'Zoom in, zoom out, fit' },
  { input: ['V'], effect: 'Compare two futures, or lay one over the other' },
  { input: ['W'], effect: 'Give the field the whole screen' },
  { input: ['[', ']'], effect: 'Smaller or larger brush' },
] as const;

export type Shortcut = (typeof SHORTCUTS)[number]['input'][number];

/** An action returns `false` to leave the key to the browser. */
export type Actions = Partial<Record<Shortcut, (event: KeyboardEvent) => unknown>>;

const ALIASES: Partial<Record<string, Shortcut>> = {
  '=': '+',
  '-': '−',
  Backspace: 'Delete',
  Escape: 'Esc',
  'Ctrl + Shift + Z': 'Ctrl + Y',
};

/** What a US keyboard has in these places. */
const US_SYMBOLS: Partial<Record<string, string>> = {
  BracketLeft: '[',
  BracketRight: ']',
  Minus: '-',
  Equal: '=',
  Comma: ',',
  Period: '.',
};

/** Gives keys their actions for as long as `area` is in sight. They need no click on it first. */
export function bindShortcuts(area: Element, actions: Actions, applies = (): boolean => true): void {
  window.addEventListener('keydown', (event) => {
    const action = actions[shortcutOf(event) as Shortcut];
    if (action && applies() && mayTake(event, area) && action(event) !== false) event.preventDefault();
  });
}

/** For a guest in another's page, whose keys act only while it has the focus, and then go no further. */
export function bindOwnKeys(area: HTMLElement, actions: Actions): void {
  area.addEventListener('keydown', (event) => {
    const action = actions[shortcutOf(event) as Shortcut];
    if (!action || action(event) === false) return;
    event.preventDefault();
    event.stopPropagation();
  });
}

/** Not while `area` is out of sight or behind a dialog, nor from a control that has a use for the key. */
export function mayTake(event: Event, area: Element): boolean {
  const { top, bottom } = area.getBoundingClientRect();
  if (event.defaultPrevented || bottom <= 0 || top >= innerHeight || document.querySelector('dialog[open]'))
    return false;
  const focused = document.activeElement;
  if (focused?.matches('textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])'))
    return false;
  if ((event as KeyboardEvent).key === 'Home' && focused?.matches('input[type=range], select')) return false;
  if (!(focused instanceof HTMLSelectElement && event instanceof KeyboardEvent)) return true;
  // A list keeps the focus after a choice, so it has only the keys that pick one of its options.
  const picks = ({ text }: HTMLOptionElement): boolean => text[0]?.toLowerCase() === event.key.toLowerCase();
  return event.ctrlKey || event.metaKey || ![...focused.options].some(picks);
}

/** The name of a key press as the table spells it, on any layout. `null` if it is the browser's, or is typing. */
export function shortcutOf(event: KeyboardEvent): string | null {
  const { key, shiftKey, ctrlKey, metaKey } = event;
  if (event.altKey || event.getModifierState('AltGraph')) {
    // AltGr, which Windows also reports as Ctrl + Alt, and Option only serve to reach a symbol.
    return !metaKey && /^[[\]+=-]$/.test(key) ? (ALIASES[key] ?? key) : null;
  }
  const base = key.startsWith('Arrow') ? 'Arrows' : latinKey(event);
  // Command + Y is the browser's own on a Mac.
  if (metaKey && base === 'Y') return null;
  const control = ctrlKey || metaKey;
  const name = `${control ? 'Ctrl + ' : ''}${shiftKey && (control || base === 'Arrows') ? 'Shift + ' : ''}${base}`;
  return ALIASES[name] ?? name;
}

/** A Latin layout is taken at its word. Another alphabet, and AZERTY's row of accents, go by the key's place. */
function latinKey({ key, code }: KeyboardEvent): string {
  const foreign = /\P{ASCII}/u.test(key) && (code.startsWith('Digit') || !/\p{Script=Latin}/u.test(key));
  if (foreign) return US_SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, '');
  return key.length === 1 ? key.toUpperCase() : key;
}
