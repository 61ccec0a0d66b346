import { TOOL_NAMES, TOOLS } from './tools.ts';

export interface GuideEntry {
  /** Key caps, or the name of a gesture. */
  readonly input: readonly string[];
  readonly effect: string;
}

export const GESTURES: readonly GuideEntry[] = [
  {
    input: ['Click', 'Drag'],
    effect: 'Use the tool. With Draw, a stroke that starts on a living cell erases',
  },
  { input: ['Wheel', 'Pinch'], effect: 'Zoom' },
  { input: ['Right-drag', 'Two fingers'], effect: 'Pan' },
];

export const KEYS: readonly GuideEntry[] = [
  { input: ['Arrows'], effect: 'Move the selection' },
  { input: ['Enter'], effect: 'Use the tool there' },
  { input: ['N'], effect: 'Select the next cluster' },
  { input: ['Shift + Arrows'], effect: 'Mark a rectangle' },
  { input: ['Ctrl + C', 'Ctrl + X', 'Ctrl + V'], effect: 'Copy, cut and paste it' },
  { input: ['Delete'], effect: 'Clear it' },
  { input: ['R', 'X', 'Y'], effect: 'Rotate or flip it, or the stamp in hand' },
  { input: ['Esc'], effect: 'Drop the stamp, the rectangle or the selection' },
  { input: ['+', '−', '0'], effect: 'Zoom in, zoom out, fit' },
  { input: ['[', ']'], effect: 'Smaller or larger brush' },
];

export const TOOL_KEYS: readonly GuideEntry[] = TOOL_NAMES.map((name) => ({
  input: [TOOLS[name].key],
  effect: `${TOOLS[name].label}. ${TOOLS[name].hint}`,
}));
