/** Every color on the stage. The named hues are the page's own tokens, from ui/styles/base.css. */
export const COLORS = {
  field: '#06090c',
  grid: '#141c23',
  lime: '#a3e04a',
  cyan: '#35d6f0',
  amber: '#f59a23',
  cream: '#fff5d6',
  coral: '#ff6f61',
  gold: '#ffd23f',
  pale: '#dff6fa',
  /** Outside any body, when coloring by body. */
  gray: '#56646f',
} as const;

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

/** A color as one pixel of RGBA bytes, read as a little-endian number. */
export type Ink = number;

export function inkOf(color: string): Ink {
  const rgb = Number.parseInt(color.slice(1), 16);
  return (0xff << 24) | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

/** `share` of the way from one opaque ink to another. */
export function mixInks(from: Ink, to: Ink, share: number): Ink {
  const weight = Math.round(share * 256);
  const redAndBlue = ((from & 0xff00ff) * (256 - weight) + (to & 0xff00ff) * weight) >>> 8;
  const green = ((from & 0xff00) * (256 - weight) + (to & 0xff00) * weight) >>> 8;
  return (0xff << 24) | (redAndBlue & 0xff00ff) | (green & 0xff00);
}

export const INKS = Object.fromEntries(
  Object.entries(COLORS).map(([name, color]) => [name, inkOf(color)]),
) as Record<keyof typeof COLORS, Ink>;
