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
import { shownIf, toggle, type Control } from './controls.ts';
import { ruleControl } from './rule-control.ts';
import { flipMod, flipSystem } from './tune.ts';

export function modControls({ store }: App): Control[] {
  return [...availableMods().map((mod) => modControl(store, mod)), () => systemSwitches(store)];
}

function modControl(store: Store, { name, description, rules = {} }: AnyMod): Control {
  const isOn = (): boolean => store.asked.mods.includes(name);
  const onOff = toggle({ label: name, read: isOn, write: () => store.whenKnown(() => flipMod(store, name)) });
  const own = declaredRules(rules, name).map((rule) => shownIf(isOn, ruleControl(store, rule)));
  return () =>
    html`<div class="mod">
      ${onOff()}
      <p class="help">${description}</p>
      ${own.map((control) => control())}
    </div>`;
}

function systemSwitches(store: Store): TemplateResult {
  const row = ({ name, mod, isOff, whenOff }: ListedSystem): TemplateResult => {
    const label = mod === null ? name : `${name} (${mod === name ? 'mod' : mod})`;
    const write = (): void => store.whenKnown(() => flipSystem(store, name));
    return html`${toggle({ label, read: () => !isOff, write })()}
    ${isOff && whenOff ? html`<p class="help">${whenOff}</p>` : nothing}`;
  };
  const systems = rulebookOf(store.asked).systems.filter(({ canBeOff }) => canBeOff);
  return html`<div class="system-switches" role="group" aria-label="Systems that run">
    <p class="eyebrow" aria-hidden="true">Systems that run</p>
    ${repeat(systems, ({ name }) => name, row)}
  </div>`;
}
