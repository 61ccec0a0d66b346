/** The faults that no single value shows: a site off this field, a clock that these rules cannot hold, a key without its mod. */
import {
  areaAfter,
  contains,
  missingModText,
  rulebookOf,
  setupAfter,
  unmetRange,
  type Edit,
  type Organism,
  type Point,
  type Rectangle,
  type Rulebook,
  type RulebookChoice,
  type RuleChanges,
  type Setup,
  type Traits,
} from '../../systems/index.ts';
import { blaming, InputError } from './input-error.ts';
import { LIMITS } from './limits.ts';
import { ruleSchema } from './scenario-schema.ts';
import { describe, keyName, parseWith } from './schema.ts';
import type { ScriptEntry } from './script.ts';

const SITE_KEYS = ['x', 'y'];

export function checkRun(
  start: Setup,
  script: readonly ScriptEntry[],
  placeOf = (at: number): string => `script[${at}]`,
): void {
  checkOpening(start, '');
  let setup = start;
  let steps = 0;
  script.forEach((entry, at) => {
    if ('step' in entry) steps += entry.step;
    else setup = checkEdit(setup, entry, `${placeOf(at)}.${Object.keys(entry)[0]}`);
    if (steps > LIMITS.steps)
      refuse(placeOf(at), `the script is past the limit of ${LIMITS.steps.toLocaleString('en-US')} Steps`);
  });
}

/** Returns the setup that the edit leaves in force. */
export function checkEdit(before: Setup, edit: Edit, place: string): Setup {
  if ('mods' in edit) blaming(place, () => rulebookOf({ ...edit, ownMods: before.ownMods }));
  const setup = setupAfter(before, edit);
  if ('off' in edit) blaming(place, () => checkOff(setup));
  else if ('rules' in edit) checkRules(setup, edit.rules, place);
  else if ('paint' in edit) checkSite(setup, edit.paint, place);
  else if ('erase' in edit) checkSite(setup, edit.erase, place);
  else if ('place' in edit) checkOrganisms(setup, edit.place, place);
  else if ('wipe' in edit) checkArea(setup, edit.wipe, place);
  else if ('open' in edit) checkOpening(setup, `${place}.`);
  else if ('set' in edit) {
    checkSite(setup, [edit.set.x, edit.set.y], place);
    checkTraits(setup, edit.set, place, SITE_KEYS);
  } else if ('brush' in edit) {
    edit.brush.sites.forEach((site, at) => checkSite(setup, site, `${place}.sites[${at}]`));
    checkTraits(setup, edit.brush.traits ?? {}, `${place}.traits`);
  } else if ('move' in edit) {
    checkArea(setup, edit.move.area, `${place}.area`);
    checkArea(setup, areaAfter(edit.move), `${place}.to`);
  } else if ('setCluster' in edit) {
    checkSite(setup, edit.setCluster.site, `${place}.site`);
    checkTraits(setup, edit.setCluster.traits, `${place}.traits`);
  }
  return setup;
}

/** Of a scenario's own `mods`, `off` and `rules`. */
export function checkComposition(choice: Partial<RulebookChoice>, rules: RuleChanges): void {
  blaming('mods', () => rulebookOf({ ...choice, off: [] }));
  blaming('off', () => checkOff(choice));
  checkRules(choice, rules, 'rules');
}

function checkOff(choice: Partial<RulebookChoice>): void {
  const { systems } = rulebookOf({ ...choice, off: [] });
  choice.off?.forEach((name, at, off) => {
    if (off.indexOf(name) < at) throw new InputError(`${name} is listed twice`);
    const missing =
      !systems.some((system) => system.name === name) && missingModText('system', name, choice.ownMods);
    if (missing) throw new InputError(missing);
  });
  rulebookOf(choice);
}

function checkRules(choice: Partial<RulebookChoice>, rules: RuleChanges, place: string): void {
  const declared = rulebookOf(choice).rules;
  for (const [name, value] of Object.entries(rules)) {
    const rule = declared.find((each) => each.name === name);
    if (rule) blaming(`${place}.${name}`, () => parseWith(ruleSchema(rule), value));
    else if (name !== 'life')
      refuseKey(choice, 'rule', name, place, ['life', ...declared.map((each) => each.name)]);
  }
}

function checkArea(setup: Setup, [x, y, width, height]: Rectangle, place: string): void {
  checkSite(setup, [x + width - 1, y + height - 1], place);
}

function checkOpening(setup: Setup, prefix: string): void {
  setup.opening.cells?.forEach((cell, at) => checkSite(setup, cell, `${prefix}cells[${at}]`));
  checkOrganisms(setup, setup.opening.organisms ?? [], `${prefix}organisms`);
}

function checkOrganisms(setup: Setup, organisms: readonly Organism[], list: string): void {
  const taken = new Set<number>();
  const rulebook = rulebookOf(setup);
  organisms.forEach((organism, at) => {
    const { x, y } = organism;
    const place = `${list}[${at}]`;
    checkSite(setup, [x, y], place);
    checkTraits(setup, organism, place, SITE_KEYS, rulebook);
    const site = y * setup.opening.size + x;
    if (taken.has(site)) refuse(place, `two organisms are on the site (${x}, ${y})`);
    taken.add(site);
  });
}

export function checkSite({ opening: { size } }: Setup, [x, y]: Point, place: string): void {
  if (!contains(size, x, y))
    refuse(place, `(${x}, ${y}) is off the field, whose x and y run from 0 to ${size - 1}`);
}

function checkTraits(
  setup: Setup,
  traits: Partial<Traits>,
  place: string,
  otherKeys: readonly string[] = [],
  { traits: declared }: Rulebook = rulebookOf(setup),
): void {
  const { interval } = setup.rules;
  for (const name of Object.keys(traits)) {
    if (otherKeys.includes(name)) continue;
    const trait = declared.find((each) => each.name === name);
    if (!trait) refuseKey(setup, 'trait', name, place, [...otherKeys, ...declared.map((each) => each.name)]);
    const range = unmetRange(trait, traits[name]);
    const kind = trait.isWhole && !trait.oneOf ? 'a whole number ' : '';
    if (range) refuse(`${place}.${name}`, `expected ${kind}${range}, not ${describe(traits[name])}`);
  }
  if (traits.infection && traits.break) refuse(place, 'infection and break cannot both be running');
  if (traits.turn && traits.turn >= interval) {
    refuse(`${place}.turn`, `${traits.turn} is neither 0 nor below the interval of ${interval}`);
  }
}

function refuseKey(
  { ownMods }: Partial<RulebookChoice>,
  kind: 'rule' | 'trait',
  name: string,
  place: string,
  known: readonly string[],
): never {
  refuse(
    `${place}.${keyName(name)}`,
    missingModText(kind, name, ownMods) ?? `unknown key; use ${known.join(', ')}`,
  );
}

function refuse(place: string, cause: string): never {
  throw new InputError(`${place}: ${cause}`);
}
