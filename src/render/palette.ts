/** Every color on the stage. The named hues are the page's own tokens, from ui/widgets/styles/base.css. */
export const COLORS = {
  field: '#06090c',
  grid: '#10171d',
  lime: '#a3e04a',
  cyan: '#35d6f0',
  amber: '#f59a23',
  cream: '#fff5d6',
  coral: '#ff6f61',
  gold: '#ffd23f',
  /** The rim of a newborn that joins a body. */
  pink: '#ff5cd1',
  /** The path in a life story. */
  silver: '#c9d3e0',
  pale: '#dff6fa',
  white: '#ffffff',
  muted: '#9aabb7',
  /** Outside any body, when coloring by body. */
  gray: '#56646f',
} as const;

/** In a comparison: the player's future, the other one, and what is alive in both. They differ in lightness too. */
export const FUTURE_COLORS = { this: COLORS.gold, other: '#a58bff', both: '#3b4852' } as const;

/** By heading: once round the color wheel, lightest in the north and darkest in the south. */
export const HEADING_COLORS: readonly string[] = [
  '#b4ec6b',
  '#fff0a0',
  '#ffb866',
  '#ff7a6b',
  '#d957b8',
  '#7a5cf0',
  '#3d96f5',
  '#3fd8c7',
];

/** Equally light, so that a large body that changes its shade does not flash. */
export const BODY_COLORS: readonly string[] = [
  '#ff9a8f',
  '#4fcfc0',
  '#d9b648',
  '#b9a8ff',
  '#7fcf7a',
  '#f79ad0',
  '#62c2fa',
  '#f5a561',
  '#b0c455',
  '#dba0f0',
];

/** By the age of a fever: the newest is the lightest. */
export const FEVER_COLORS: readonly string[] = [
  '#fcfdbf',
  '#fec34d',
  '#fb8442',
  '#e8506e',
  '#b545b8',
  '#6f55e0',
];

/** By a column's value: the highest is the lightest. */
export const COLUMN_COLORS: readonly string[] = [
  '#6a3fc8',
  '#585fdc',
  '#3f7fe0',
  '#2a9bd4',
  '#1fb3bd',
  '#2cc79c',
  '#5dd773',
  '#9be14f',
  '#d5e73f',
  '#fff07a',
];

/** `share` of the way from one `#rrggbb` color to another. */
export function mixColors(from: string, to: string, share: number): string {
  const channel = (color: string, at: number): number => Number.parseInt(color.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** A color at `strength` on the empty field. Unlike a translucent one, it does not build up where lines join. */
export function faded(color: string, strength: number): string {
  return mixColors(COLORS.field, color, strength);
}
