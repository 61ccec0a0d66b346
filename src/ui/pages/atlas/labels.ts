import { byRule } from '../../../../systems/index.ts';
import { valueText, type AxisName, type AxisValue } from '../../../lab/sweep/axes.ts';
import type { Sweep } from '../../../lab/sweep/sweep.ts';
import { capitalized } from '../../../text/names.ts';

export const AXIS_LABELS: Readonly<Record<AxisName, string>> = {
  ...byRule((_, name) => capitalized(name)),
  density: 'Soup density',
  birth: 'Birth counts',
  survival: 'Survival counts',
};

function valueLabel(name: AxisName, value: AxisValue): string {
  return name === 'density' ? `${Number((Number(value) * 100).toPrecision(6))}%` : valueText(value);
}

/** A set of counts gets its letter, as in a Life rule, since "34" alone reads as thirty-four. */
export function headerLabel(name: AxisName, value: AxisValue): string {
  if (name === 'birth') return `B${value}`;
  return name === 'survival' ? `S${value}` : valueLabel(name, value);
}

/** Such as "Birth counts 6, survival counts 234". */
export function tileLabel({ axes: [down, across] }: Sweep, tile: number): string {
  const columns = across.values.length;
  return (
    `${AXIS_LABELS[down.name]} ${valueLabel(down.name, down.values[Math.floor(tile / columns)])}, ` +
    `${AXIS_LABELS[across.name].toLowerCase()} ${valueLabel(across.name, across.values[tile % columns])}`
  );
}
