import { has, HEADINGS } from '../../systems/index.ts';
import type { View } from '../formats/view.ts';
import type { Look, Picture } from '../session/picture.ts';
import { shadeBy } from './column-scale.ts';
import { BODY_COLORS, COLORS, FEVER_COLORS, COLUMN_COLORS, HEADING_COLORS } from './palette.ts';

export type Coloring = Pick<View, 'colors' | 'simplified'>;

/** Every color that an organism can have. The first five are by state, in the order of `LOOKS`. */
export const ORGANISM_COLORS: readonly string[] = [
  COLORS.lime,
  COLORS.cream,
  COLORS.cyan,
  COLORS.amber,
  COLORS.amber,
  COLORS.gray,
  ...HEADING_COLORS,
  ...BODY_COLORS,
  ...FEVER_COLORS,
  ...COLUMN_COLORS,
];
const STATE: Record<Look, number> = { ordinary: 0, newborn: 1, infected: 2, recovering: 3, justIll: 4 };
const GRAY = 5;
const FIRST_HEADING = GRAY + 1;
const FIRST_BODY = FIRST_HEADING + HEADINGS;
const FIRST_FEVER = FIRST_BODY + BODY_COLORS.length;
const FIRST_FIELD = FIRST_FEVER + FEVER_COLORS.length;

/**
 * The place in `ORGANISM_COLORS` of the organisms with a look: one for all, or one for each site.
 * A picture taken without the layer that a mode needs is colored by state.
 */
export function colorOf(
  picture: Picture,
  coloring: Coloring,
  look: Look,
): number | ((site: number) => number) {
  const { compasses, bodyShades, feverAges, columnValues, members } = picture;
  if (coloring.simplified) return STATE.ordinary;
  if (coloring.colors === 'heading' && compasses)
    return (site) => FIRST_HEADING + (compasses[site] % HEADINGS);
  if (coloring.colors === 'body' && bodyShades)
    return (site) => (has(members, site) ? FIRST_BODY + (bodyShades[site] % BODY_COLORS.length) : GRAY);
  if (coloring.colors === 'fever' && feverAges)
    return look === 'infected' || look === 'justIll'
      ? (site) => FIRST_FEVER + feverShade(feverAges[site])
      : GRAY;
  if (coloring.colors === 'field' && columnValues) {
    const [{ bySite }, shade] = [columnValues, shadeBy(columnValues)];
    return (site) => (Number.isFinite(bySite[site]) ? FIRST_FIELD + shade(bySite[site]) : GRAY);
  }
  return STATE[look];
}

/** A view keeps its field when the run loses it, so that Undo brings the colors back. Until then they go by state. */
export function coloringOf({ columnValues }: Picture, { colors, simplified }: Coloring): Coloring {
  return { colors: colors === 'field' && !columnValues ? 'state' : colors, simplified };
}

export const FEVER_LEGEND: readonly (readonly [label: string, color: string])[] = [
  ...['Just caught', '2', '3–4', '5–8', '9–16', '17+ Steps ago'].map(
    (label, shade) => [label, FEVER_COLORS[shade]] as const,
  ),
  ['No fever', COLORS.gray],
];

/** Each shade spans twice the ages of the one before. */
function feverShade(age: number): number {
  return Math.min(FEVER_COLORS.length - 1, 32 - Math.clz32(Math.max(0, age - 1)));
}

export function showsStates({ colors, simplified }: Coloring): boolean {
  return colors === 'state' && !simplified;
}
