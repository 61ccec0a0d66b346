/** The words of a map or a curve. */
import { percentText } from '../../formats/percent.ts';
import { setupAt, type Scenario } from '../../formats/scenario.ts';
import { rulebookText } from '../../text/composition.ts';
import { capitalized, groundName, uncapitalized } from '../../text/names.ts';
import { valueIn } from './atlas.ts';
import { valueText, type AxisName, type AxisValue } from './axes.ts';
import { rulesOf, valuesOfCell, type Sweep } from './sweep.ts';

const AXIS_LABELS: Readonly<Partial<Record<AxisName, string>>> = {
  density: 'Soup density',
  birth: 'Birth counts',
  survival: 'Survival counts',
};

export function axisLabel(base: Scenario, name: AxisName): string {
  const ofMod = rulesOf(base).find((rule) => rule.name === name && rule.mod !== null);
  return capitalized(AXIS_LABELS[name] ?? (ofMod?.label || name));
}

function valueLabel(base: Scenario, name: AxisName, value: AxisValue): string {
  if (name === 'density') return percentText(Number(value));
  const isPercent = value !== null && rulesOf(base).find((rule) => rule.name === name)?.unit === '%';
  return valueText(value) + (isPercent ? '%' : '');
}

/** A set of counts gets its letter, as in a Life rule, since "34" alone reads as thirty-four. */
export function headerLabel(base: Scenario, name: AxisName, value: AxisValue): string {
  if (name === 'birth') return `B${value}`;
  return name === 'survival' ? `S${value}` : valueLabel(base, name, value);
}

/** Such as "Birth counts 6, survival counts 234". */
export function cellLabel(sweep: Sweep, cell: number): string {
  const { base, axes } = sweep;
  const values = valuesOfCell(sweep, cell);
  const parts = axes.map(({ name }, at) => `${axisLabel(base, name)} ${valueLabel(base, name, values[at])}`);
  return capitalized(parts.map(uncapitalized).join(', '));
}

/** What every run has in common, such as "S23, break 2, interval 8, from a soup of 25% (80 × 80 torus)". */
export function fixedText({ base, axes }: Sweep): string {
  const isFixed = (name: AxisName): boolean => axes.every((axis) => axis.name !== name);
  const label = (name: AxisName): string => headerLabel(base, name, valueIn(base, name) ?? null);
  const setup = setupAt(base, 0);
  const life = setup.off.includes('life') ? '' : ['birth', 'survival'].filter(isFixed).map(label).join('/');
  const fever = rulesOf(base).flatMap(({ name }) => (isFixed(name) ? `${name} ${label(name)}` : []));
  const soup = !isFixed('density') ? 'a soup' : base.soup && `a soup of ${label('density')}`;
  const drawn = (base.fleet ?? base.cells ?? base.organisms ?? base.script[0]) && 'placed organisms';
  const opening = [soup, drawn].filter(Boolean).join(' and ') || 'nothing';
  return `${[life, ...fever, rulebookText(setup)].filter(Boolean).join(', ')}, from ${opening} (${groundName(base.size, base.edges)})`;
}
