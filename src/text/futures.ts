/** What sets the two futures of a comparison apart, in words. */
import { RULE_NAMES, type Edit, type Rules, type Traits } from '../../systems/index.ts';
import { bareEdits, sharedLength, type LoggedEdit } from '../formats/script.ts';
import type { Log } from '../history/log-mirror.ts';
import type { FutureName } from '../session/frame.ts';
import { capitalized, counted, numeral } from './names.ts';

/** Past this many, changes are only counted. */
const MOST_NAMED = 2;

/** For each future, the edits that it has made since the two parted. */
export function changesOf({ origin, edits, other = edits }: Log): Record<FutureName, string> {
  const shared = sharedLength(bareEdits(edits), bareEdits(other));
  const rules = edits
    .slice(0, shared)
    .reduce(
      (before, { edit }) => ('rules' in edit ? { ...before, ...edit.rules } : before),
      origin.setup.rules,
    );
  return { this: summaryOf(edits.slice(shared), rules), other: summaryOf(other.slice(shared), rules) };
}

export function differenceText(difference: number | null): string {
  if (difference === null) return 'Replaying both';
  return difference === 0 ? 'The same sites are alive' : counted(difference, 'site differs', 'sites differ');
}

function summaryOf(edits: readonly LoggedEdit[], parted: Rules): string {
  if (edits.length === 0) return 'Left as it was';
  const names = new Set<string>();
  let rules = parted;
  for (const { edit } of edits) {
    if ('rules' in edit) rules = { ...rules, ...edit.rules };
    else names.add(editName(edit));
  }
  const changed = (['life', ...RULE_NAMES] as const).filter((name) => rules[name] !== parted[name]);
  const all = [
    ...changed.map((name) => {
      const [from, to] = [parted[name] ?? 'off', rules[name] ?? 'off'];
      return `${name === 'life' ? 'rule' : name} ${from} → ${to}`;
    }),
    ...names,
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

function traitsName({ heading, sense, infection, break: rest }: Partial<Traits>, compass: string): string {
  if (infection) return 'fever given';
  if (heading !== undefined || sense !== undefined) return `${compass} changed`;
  return infection === 0 && !rest ? 'fever cured' : 'clocks changed';
}
