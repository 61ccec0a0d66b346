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

export const TOOL_KEYS: readonly GuideEntry[] = TOOL_NAMES.map((name) => ({
  input: [TOOLS[name].key],
  effect: `${TOOLS[name].label}. ${TOOLS[name].hint}`,
}));
