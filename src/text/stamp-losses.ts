import type { StampLosses } from '../session/stamp.ts';
import { counted } from './names.ts';

/** Empty if nothing was lost. */
export function lossesText({ turns, traits, isCut }: StampLosses, interval: number): string {
  return [
    turns > 0 &&
      `${counted(turns, 'turn clock')} went back to 0, since the interval here is only ${interval}.`,
    traits.length > 0 && `The stamp's ${traits.join(', ')} could not be kept without its mods.`,
    isCut && 'The stamp is larger than the field, so part of it was left out.',
  ]
    .filter(Boolean)
    .join(' ');
}
