import { percentText } from '../../../formats/percent.ts';
import { setupAt } from '../../../formats/scenario.ts';
import { valueIn } from '../../../lab/sweep/atlas.ts';
import { valueText, type AxisName, type AxisValue } from '../../../lab/sweep/axes.ts';
import { rulesOf, type Sweep } from '../../../lab/sweep/sweep.ts';
import { rulebookText } from '../../../text/composition.ts';
import { capitalized } from '../../../text/names.ts';

const AXIS_LABELS: Readonly<Partial<Record<AxisName, string>>> = {
  density: 'Soup density',
  birth: 'Birth counts',
  survival: 'Survival counts',
};

export function axisLabel(name: AxisName): string {
  return AXIS_LABELS[name] ?? capitalized(name);
}

/** As it is shown, and as it can be typed. */
export function valueLabel(name: AxisName, value: AxisValue): string {
  return name === 'density' ? percentText(Number(value)) : valueText(value);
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
    `${axisLabel(down.name)} ${valueLabel(down.name, down.values[Math.floor(tile / columns)])}, ` +
    `${axisLabel(across.name).toLowerCase()} ${valueLabel(across.name, across.values[tile % columns])}`
  );
}

/** What every tile has in common, such as "S23, break 2, interval 8, from a soup of 25% (80 × 80 torus)". */
export function fixedText({ base, axes }: Sweep): string {
  const isFixed = (name: AxisName): boolean => axes.every((axis) => axis.name !== name);
  const label = (name: AxisName): string => headerLabel(name, valueIn(base, name) ?? null);
  const life = (['birth', 'survival'] as const).filter(isFixed).map(label).join('/');
  const fever = rulesOf(base).flatMap(({ name }) => (isFixed(name) ? `${name} ${label(name)}` : []));
  const soup = !isFixed('density') ? 'a soup' : base.soup && `a soup of ${label('density')}`;
  const drawn = (base.fleet ?? base.cells ?? base.organisms ?? base.script[0]) && 'your field';
  const opening = [soup, drawn].filter(Boolean).join(' and ') || 'nothing';
  const field = `${base.size} × ${base.size} ${base.edges === 'torus' ? 'torus' : 'bounded field'}`;
  return `${[life, ...fever, rulebookText(setupAt(base, 0))].filter(Boolean).join(', ')}, from ${opening} (${field})`;
}
