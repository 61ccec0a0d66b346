import { has, HEADINGS, type Plane } from '../../systems/index.ts';
import type { View } from '../formats/view.ts';
import { LOOKS, type Look, type Picture } from '../session/picture.ts';
import { BODY_COLORS, HEADING_COLORS, inkOf, INKS, type Ink } from './palette.ts';

export type Coloring = Pick<View, 'colors' | 'simplified'>;

/** Organisms that are drawn alike. */
export interface Coat {
  readonly look: Look;
  readonly sites: Plane;
  /** One for all, or one for each site. */
  readonly ink: Ink | ((site: number) => Ink);
}

const STATE_INKS: Record<Look, Ink> = {
  ordinary: INKS.lime,
  newborn: INKS.cream,
  infected: INKS.cyan,
  recovering: INKS.amber,
  justIll: INKS.amber,
};
const HEADING_INKS = Int32Array.from(HEADING_COLORS, inkOf);
const BODY_INKS = Int32Array.from(BODY_COLORS, inkOf);

/** A picture taken without the layer that a mode needs is colored by state. */
export function coatsOf(picture: Picture, { colors, simplified }: Coloring): Coat[] {
  if (simplified) return [{ look: 'ordinary', sites: picture.alive, ink: INKS.lime }];
  const { compasses, bodyShades, members, looks } = picture;
  let ink: Coat['ink'] | undefined;
  if (colors === 'heading' && compasses) ink = (site) => HEADING_INKS[compasses[site] % HEADINGS];
  if (colors === 'body' && bodyShades)
    ink = (site) => (has(members, site) ? BODY_INKS[bodyShades[site] % BODY_INKS.length] : INKS.gray);
  return LOOKS.map((look) => ({ look, sites: looks[look], ink: ink ?? STATE_INKS[look] }));
}
