import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { Code } from 'lucide';
import {
  availableMods,
  declaredRules,
  keyOfMods,
  modOf,
  nameOf,
  namesOf,
  rulebookOf,
  type AnyMod,
  type ListedSystem,
  type ModEntry,
  type SourceMod,
} from '../../../../systems/index.ts';
import { signal } from '../../../signals.ts';
import type { Store } from '../../store.ts';
import { notify } from '../../widgets/notices.ts';
import type { App } from '../app.ts';
import { button } from '../../widgets/controls.ts';
import { switchBox } from '../../widgets/inputs.ts';
import type { Control } from './pane.ts';
import { ruleControl } from './rule-control.ts';
import { flipMod, flipSystem } from './tune.ts';

/** Why a switch would not go on, and beside which mods. */
const refused = signal<{ name: string; beside: string; cause: string } | null>(null);

export function modControls(app: App): Control[] {
  const { store, workshop } = app;
  const carried = (): SourceMod[] => store.asked.mods.filter((entry) => typeof entry !== 'string');
  const write = {
    label: 'Workshop: write a mod',
    icon: Code,
    look: 'workshop-door',
    run: () => workshop.open(),
  };
  const stock =
    (mod: AnyMod): Control =>
    () =>
      namesOf(carried()).includes(mod.name) ? nothing : modControl(app, mod, mod.name);
  return [
    () =>
      html`${button(write)} ${repeat(carried(), nameOf, (entry) => modControl(app, modOf(entry), entry))}`,
    ...availableMods().map(stock),
    () => systemSwitches(store),
  ];
}

function modControl(
  { store, workshop }: App,
  { name, description, rules = {} }: AnyMod,
  entry: ModEntry,
): TemplateResult {
  const isOn = namesOf(store.asked.mods).includes(name);
  const flip = (): void => {
    const cause = flipMod(store, entry);
    if (entry !== name && !namesOf(store.asked.mods).includes(name))
      notify(`Took ${name} out of the run. Undo brings it back.`);
    refused.value = cause ? { name, beside: keyOfMods(store.asked.mods), cause } : null;
  };
  const refusal =
    refused.value?.name === name &&
    refused.value.beside === keyOfMods(store.asked.mods) &&
    refused.value.cause;
  const code = {
    label: `Code of ${name}`,
    icon: Code,
    look: 'quiet',
    hint: 'Read or change it in the Workshop',
  };
  return html`<div class="mod">
    ${switchBox({ label: name, value: isOn, write: () => store.whenKnown(flip) })}
    <p class="help">${description}</p>
    ${refusal ? html`<p class="refusal" role="alert">It cannot go on. ${refusal}</p>` : nothing}
    ${isOn ? declaredRules(rules, name).map((rule) => ruleControl(store, rule)) : nothing}
    ${isOn ? button({ ...code, run: () => workshop.open({ entry }) }) : nothing}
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
