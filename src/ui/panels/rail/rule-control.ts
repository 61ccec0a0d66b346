import type { TemplateResult } from 'lit-html';
import { rulebookOf, type DeclaredRule, type RuleValues } from '../../../../systems/index.ts';
import { OFF } from '../../../formats/scenario-schema.ts';
import type { Store } from '../../store.ts';
import { readWholeNumber, switchBox } from '../../widgets/inputs.ts';
import { stopsOf } from '../../widgets/stops.ts';
import { sliderRow } from './slider-row.ts';
import { tune } from './tune.ts';

/** A slider, or a switch for a rule from 0 to 1. */
export function ruleControl(store: Store, rule: DeclaredRule): TemplateResult {
  const { name, label, unit, min, max, canBeOff } = rule;
  // On the slider, "off" comes after the highest value.
  const off = max + 1;
  const now = Number((store.asked.rules as RuleValues)[name] ?? off);
  const send = (value: number, gesture?: number): void => {
    if (rulebookOf(store.asked).rules.some((each) => each.name === name))
      tune(store, { rules: { [name]: value === off ? null : value } }, `${name} change`, gesture);
  };
  // An Undo that the worker has not yet answered may remove the rule's mod, so a mod's rule waits for the answer.
  const write = (value: number, gesture?: number): void =>
    rule.mod === null ? send(value, gesture) : store.whenKnown(() => send(value, gesture));
  if (min === 0 && max === 1 && !canBeOff)
    return switchBox({ label, value: now === 1, write: (on) => write(Number(on)) });
  return sliderRow(store, {
    label,
    unit,
    stops: [...stopsOf(rule), ...(canBeOff ? [off] : [])],
    value: now,
    write,
    text: now === off ? 'off' : undefined,
    parse: (text) => {
      if (canBeOff && OFF.test(text)) return off;
      const number = unit && text.endsWith(unit) ? text.slice(0, -unit.length).trim() : text;
      return readWholeNumber(number, canBeOff ? `Besides "off", the ${name}` : label, rule);
    },
    inputMode: canBeOff || min < 0 ? 'text' : 'numeric',
  });
}
