import { rulebookOf, type DeclaredRule, type RuleValues } from '../../../../systems/index.ts';
import { OFF } from '../../../formats/scenario-schema.ts';
import type { Store } from '../../store.ts';
import { readWholeNumber } from '../../widgets/typed-field.ts';
import { range, slider, toggle, type Control } from './controls.ts';
import { tune } from './tune.ts';

/** About as many as a slider has pixels. */
const MOST_STOPS = 200;

/** A slider, or a switch for a rule from 0 to 1. */
export function ruleControl(store: Store, rule: DeclaredRule): Control {
  const { name, label, unit, min, max, canBeOff } = rule;
  // On the slider, "off" comes after the highest value.
  const off = max + 1;
  const read = (): number => Number((store.asked.rules as RuleValues)[name] ?? off);
  const send = (value: number, gesture?: number): void => {
    if (rulebookOf(store.asked).rules.some((each) => each.name === name))
      tune(store, { rules: { [name]: value === off ? null : value } }, `${name} change`, gesture);
  };
  // An Undo on its way may take the rule's mod out.
  const write = (value: number, gesture?: number): void =>
    rule.mod === null ? send(value, gesture) : store.whenKnown(() => send(value, gesture));
  if (min === 0 && max === 1 && !canBeOff)
    return toggle({ label, read: () => read() === 1, write: (on) => write(Number(on)) });
  return slider(store, {
    label,
    unit,
    stops: [...stopsOf(rule), ...(canBeOff ? [off] : [])],
    read,
    write,
    format: (value) => (value === off ? 'off' : String(value)),
    parse: (text) => {
      if (canBeOff && OFF.test(text)) return off;
      const number = unit && text.endsWith(unit) ? text.slice(0, -unit.length).trim() : text;
      return readWholeNumber(number, canBeOff ? `Besides "off", the ${name}` : label, rule);
    },
    inputMode: canBeOff || min < 0 ? 'text' : 'numeric',
  });
}

/** Both ends of the usual range, and between them every number, or every tenth or hundredth of a long one. */
function stopsOf({ min, usualMax }: Pick<DeclaredRule, 'min' | 'usualMax'>): number[] {
  const stride = 10 ** Math.max(0, Math.ceil(Math.log10((usualMax - min) / MOST_STOPS)));
  const between = range(Math.ceil(min / stride), Math.floor(usualMax / stride)).map((at) => at * stride);
  return [...new Set([min, ...between, usualMax])];
}
