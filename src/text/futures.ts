/** What sets the two futures of a comparison apart, in words. */
import {
  changesComposition,
  keyOfMods,
  nameOf,
  namesOf,
  withMod,
  setupAfter,
  type Edit,
  type RuleValues,
  type Setup,
  type Traits,
} from '../../systems/index.ts';
import { bareEdits, sharedLength, type LoggedEdit } from '../formats/script.ts';
import type { Log } from '../history/log-mirror.ts';
import type { FutureName } from '../session/frame.ts';
import { capitalized, counted, numeral } from './names.ts';

/** Past this many, changes are only counted. */
const MOST_NAMED = 2;

/** For each future, the edits that it has made since the two parted. */
export function changesOf({ origin, edits, other = edits }: Log): Record<FutureName, string> {
  const shared = sharedLength(bareEdits(edits), bareEdits(other));
  const parted = setupFrom(origin.setup, edits.slice(0, shared));
  return { this: summaryOf(edits.slice(shared), parted), other: summaryOf(other.slice(shared), parted) };
}

export function differenceText(difference: number | null): string {
  if (difference === null) return 'Replaying both';
  return difference === 0 ? 'The same sites are alive' : counted(difference, 'site differs', 'sites differ');
}

function setupFrom(setup: Setup, edits: readonly LoggedEdit[]): Setup {
  return edits.reduce(
    (before, { edit }) => (changesComposition(edit) ? setupAfter(before, edit) : before),
    setup,
  );
}

function summaryOf(edits: readonly LoggedEdit[], parted: Setup): string {
  if (edits.length === 0) return 'Left as it was';
  const now = setupFrom(parted, edits);
  // What comes and goes with a mod is not named again.
  const modded = setupAfter(parted, { mods: now.mods });
  const [before, after]: RuleValues[] = [modded.rules, now.rules];
  const only = (names: readonly string[], others: readonly string[]): string[] =>
    names.filter((name) => !others.includes(name));
  const [had, has] = [namesOf(parted.mods), namesOf(now.mods)];
  const rewritten = now.mods.filter(
    (mod) => had.includes(nameOf(mod)) && keyOfMods(withMod(parted.mods, mod)) !== keyOfMods(parted.mods),
  );
  const all = [
    ...only(has, had).map((name) => `with ${name}`),
    ...rewritten.map((mod) => `with other code for ${nameOf(mod)}`),
    ...only(had, has).map((name) => `without ${name}`),
    ...only(now.off, parted.off).map((name) => `without ${name}`),
    ...only(modded.off, now.off).map((name) => `with ${name}`),
    ...Object.keys(after)
      .filter((name) => after[name] !== before[name])
      .map((name) => `${name === 'life' ? 'rule' : name} ${before[name] ?? 'off'} → ${after[name] ?? 'off'}`),
    ...new Set(edits.filter(({ edit }) => !changesComposition(edit)).map(({ edit }) => editName(edit))),
  ];
  const more = all.length - MOST_NAMED;
  const what = all.slice(0, MOST_NAMED).join(', ') || 'rules changed and changed back';
  const [first, last] = [edits[0], edits[edits.length - 1]].map(({ generation }) => numeral(generation));
  const when = first === last ? `at generation ${first}` : `in generations ${first} to ${last}`;
  return `${capitalized(what)}${more > 0 ? ` and ${counted(more, 'more change')}` : ''} ${when}`;
}

function editName(edit: Edit): string {
  if ('edges' in edit) return `edges made ${edit.edges === 'torus' ? 'a torus' : 'bounded'}`;
  if ('set' in edit) return traitsName(edit.set, 'compass');
  if ('setCluster' in edit) return traitsName(edit.setCluster.traits, 'compasses');
  if ('move' in edit) return 'organisms moved';
  const tool = 'brush' in edit ? edit.brush.tool : null;
  if ('brush' in edit && tool === 'set') return traitsName(edit.brush.traits ?? {}, 'compasses');
  return tool === 'erase' || 'erase' in edit || 'wipe' in edit ? 'organisms erased' : 'organisms added';
}

function traitsName(
  { heading, sense, infection, break: rest, ...others }: Partial<Traits>,
  compass: string,
): string {
  if (infection) return 'fever given';
  if (heading !== undefined || sense !== undefined) return `${compass} changed`;
  if (infection === 0 && !rest) return 'fever cured';
  const [ofMod] = Object.keys(others).filter((name) => !['x', 'y', 'turn'].includes(name));
  return `${ofMod ?? 'clocks'} changed`;
}
