import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import {
  availableMods,
  declaredRules,
  rulebookOf,
  type AnyMod,
  type ListedSystem,
} from '../../../../systems/index.ts';
import type { Store } from '../../store.ts';
import type { App } from '../app.ts';
import { switchBox } from '../../widgets/inputs.ts';
import type { Control } from './pane.ts';
import { ruleControl } from './rule-control.ts';
import { flipMod, flipSystem } from './tune.ts';

export function modControls({ store }: App): Control[] {
  return [...availableMods().map((mod) => () => modControl(store, mod)), () => systemSwitches(store)];
}

function modControl(store: Store, { name, description, rules = {} }: AnyMod): TemplateResult {
  const isOn = store.asked.mods.includes(name);
  return html`<div class="mod">
    ${switchBox({ label: name, value: isOn, write: () => store.whenKnown(() => flipMod(store, name)) })}
    <p class="help">${description}</p>
    ${isOn ? declaredRules(rules, name).map((rule) => ruleControl(store, rule)) : nothing}
  </div>`;
}

function systemSwitches(store: Store): TemplateResult {
  const row = ({ name, mod, isOff, whenOff }: ListedSystem): TemplateResult => {
    const label = mod === null ? name : `${name} (${mod === name ? 'mod' : mod})`;
    const write = (): void => store.whenKnown(() => flipSystem(store, name));
    return html`${switchBox({ label, value: !isOff, write })}
    ${isOff && whenOff ? html`<p class="help">${whenOff}</p>` : nothing}`;
  };
  const systems = rulebookOf(store.asked).systems.filter(({ canBeOff }) => canBeOff);
  return html`<div class="system-switches" role="group" aria-label="Systems that run">
    <p class="eyebrow" aria-hidden="true">Systems that run</p>
    ${repeat(systems, ({ name }) => name, row)}
  </div>`;
}
