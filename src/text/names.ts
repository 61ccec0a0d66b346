import { listCounts, type CountSet, type Edges, type Point, type Sense } from '../../systems/index.ts';

export const HEADING_NAMES = [
  'north-west',
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
];
export const HEADING_LETTERS = ['NW', 'N', 'NE', 'E', 'SE', 'S', 'SW', 'W'];
export const FUTURE_TITLES = { this: 'This future', other: 'Other future' } as const;

export const ALL_OF = new Intl.ListFormat('en-GB');
const NUMBERS = new Intl.NumberFormat('en-US');
const ALTERNATIVES = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export function senseName(sense: Sense): string {
  return sense === 1 ? 'clockwise' : 'counter-clockwise';
}

export function siteName([x, y]: Point): string {
  return `(${x}, ${y})`;
}

export function groundName(size: number, edges: Edges): string {
  return `${size} × ${size} ${edges === 'torus' ? 'torus' : 'bounded field'}`;
}

export function capitalized(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

const CLOCK_LABELS = new Map([
  ['turn', 'Turn clock'],
  ['infection', 'Fever clock'],
  ['break', 'Break clock'],
]);

/** Of one of a rulebook's columns. A mod's goes by its name. */
export function columnLabel(name: string): string {
  return CLOCK_LABELS.get(name) ?? capitalized(name);
}

export function uncapitalized(text: string): string {
  return text[0].toLowerCase() + text.slice(1);
}

export function numeral(value: number): string {
  return NUMBERS.format(value);
}

/** "1 Step", "2 Steps". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${numeral(count)} ${count === 1 ? one : many}`;
}

/** "every Step", "every 2 Steps". */
export function every(steps: number): string {
  return `every ${steps === 1 ? 'Step' : counted(steps, 'Step')}`;
}

/** "2 or 3 neighbors"; `null` for no count at all. */
export function neighborCounts(counts: CountSet): string | null {
  const list = listCounts(counts);
  if (list.length === 0) return null;
  return `${ALTERNATIVES.format(list.map(String))} ${list.join() === '1' ? 'neighbor' : 'neighbors'}`;
}
