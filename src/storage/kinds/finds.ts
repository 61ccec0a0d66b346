/** All that searches have found under one rulebook. Its id is the rulebook's own. */
import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { parseScenario, writtenComposition } from '../../formats/scenario.ts';
import type { Kind } from '../document.ts';

const whole = (least: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(1e6));
const findSchema = v.object({
  id: v.string(),
  period: whole(1),
  dx: whole(-1e6),
  dy: whole(-1e6),
  range: v.pipe(v.number(), v.minValue(0), v.maxValue(1e6)),
  route: v.string(),
  /** Its organisms, as `spell` writes them. */
  form: v.string(),
  /** The seed of the first search that found it. */
  search: whole(1),
});
const listSchema = v.pipe(
  v.object({
    mods: v.exactOptional(v.unknown()),
    off: v.exactOptional(v.unknown()),
    rules: v.unknown(),
    /** The seed of the latest search. */
    searches: whole(1),
    finds: v.array(findSchema),
  }),
  v.transform(({ searches, finds, ...composition }) => ({
    ...writtenComposition(parseScenario(composition)),
    searches,
    finds,
  })),
);

export type FindList = v.InferOutput<typeof listSchema>;

export const FINDS: Kind<FindList> = {
  name: 'finds',
  noun: 'find list',
  parse: (data) => v.parse(listSchema, data),
  merge: (a, b) => (dequal(writtenComposition(a), writtenComposition(b)) ? mergeFinds(a, b) : undefined),
};

/** Finds are only ever added, whether they come from a search, from another tab or from a backup. */
export function mergeFinds(kept: FindList, added: FindList): FindList {
  const all = [...kept.finds, ...added.finds].sort(
    (a, b) => Number(a.id > b.id) - Number(a.id < b.id) || a.search - b.search,
  );
  const finds = all.filter(({ id }, at) => id !== all[at - 1]?.id);
  return { ...kept, searches: Math.max(kept.searches, added.searches), finds };
}
