import { expect, test } from 'vitest';
import { shortcutOf } from '../../src/ui/widgets/shortcuts.ts';

function nameOf(key: string, code: string, held: string) {
  const [ctrlKey, metaKey, altKey, shiftKey] = ['Ctrl', 'Meta', 'Alt', 'Shift'].map((name) =>
    held.split(' ').includes(name),
  );
  const getModifierState = (name: string) => held.split(' ').includes(name);
  return shortcutOf({ key, code, ctrlKey, metaKey, altKey, shiftKey, getModifierState } as KeyboardEvent);
}

test.each([
  ['US', 's', 'KeyS', '', 'S'],
  ['US', 'S', 'KeyS', 'Shift', 'S'],
  ['US', '+', 'Equal', 'Shift', '+'],
  ['US', 'Z', 'KeyZ', 'Ctrl Shift', 'Ctrl + Y'],
  ['US', 'C', 'KeyC', 'Ctrl Shift', 'Ctrl + Shift + C'],
  ['US', 'ArrowUp', 'ArrowUp', 'Shift', 'Shift + Arrows'],
  ['US', 'ArrowLeft', 'ArrowLeft', 'Alt', null],
  ['Mac', 'z', 'KeyZ', 'Meta', 'Ctrl + Z'],
  ['Mac', 'y', 'KeyY', 'Meta', null],
  ['Mac', 'ß', 'KeyS', 'Alt', null],
  ['Russian', 'ы', 'KeyS', '', 'S'],
  ['Russian', 'я', 'KeyZ', 'Ctrl', 'Ctrl + Z'],
  ['Russian', 'х', 'BracketLeft', '', '['],
  ['Greek', 'π', 'KeyP', '', 'P'],
  ['Greek', 'Ζ', 'KeyZ', 'Ctrl Shift', 'Ctrl + Y'],
  ['AZERTY', 'z', 'KeyW', 'Ctrl', 'Ctrl + Z'],
  ['AZERTY', 'm', 'Semicolon', '', 'M'],
  ['AZERTY', ',', 'KeyM', '', ','],
  ['AZERTY', 'à', 'Digit0', '', '0'],
  ['AZERTY', '-', 'Digit6', '', '−'],
  ['AZERTY on Linux', ']', 'Minus', 'AltGraph', ']'],
  ['Dvorak', 's', 'Semicolon', '', 'S'],
  ['Dvorak', 'o', 'KeyS', '', 'O'],
  ['Dvorak', '[', 'Minus', '', '['],
  ['German on Windows', '[', 'Digit8', 'Ctrl Alt', '['],
  ['German on a Mac', ']', 'Digit6', 'Alt', ']'],
  ['Italian', '[', 'BracketLeft', 'AltGraph', '['],
  ['Italian on a Mac', '[', 'BracketLeft', 'Alt', '['],
  ['Polish', 'ś', 'KeyS', 'AltGraph', null],
  ['Polish on Windows', 'ż', 'KeyZ', 'Ctrl Alt', null],
])('%s: %s on %s with [%s] is %s', (_layout, key, code, held, name) => {
  expect(nameOf(key, code, held)).toBe(name);
});
