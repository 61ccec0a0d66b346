/** Turns tracks into the list of objects that Identify gives. */
import { DEFAULT_TRAITS, type Composition, type Organism } from '../../../systems/index.ts';
import type { Bench } from './bench.ts';
import { formOf, idOf } from './form.ts';
import { groupedBy } from './grouped.ts';
import { NO_CYCLE, type Emission, type Tally, type Thing } from './identity.ts';
import { nameOf } from './names.ts';
import { squaredUp } from './symmetry.ts';
import type { Source, Track } from './track.ts';

export type Sighting = Thing & Pick<Tally, 'emits'>;

export function sightingsOf(sources: readonly Source[], bench: Bench): Sighting[] {
  const thingsIn = (track: Track): Thing[] => bench.split(track).map((part) => thingOf(part, bench.specimen));
  return sources.flatMap(({ core, emitted }): Sighting[] => {
    if (emitted.length === 0) return thingsIn(core).map((thing) => ({ ...thing, emits: [] }));
    const emits = emitted.flatMap(thingsIn).map((thing): Emission => ({ ...thing, every: core.period }));
    return [{ ...thingOf(core, bench.specimen), kind: 'emits', emits }];
  });
}

export function thingOf(track: Track, composition: Composition): Thing {
  const { kind, period, dx, dy, phases, hasFever, proved } = track;
  // In a cycle with no proof, newborns may bring other compasses each time round.
  const id = idOf(composition, formOf(phases, hasFever && proved, composition.rules));
  const fewest = phases.reduce((best, phase) => (phase.length < best.length ? phase : best));
  return { id, name: nameOf(track), kind, period, dx, dy, organisms: squaredUp(fewest) };
}

/** For what never repeats, and so is known by its shape alone. */
export function acyclicThing(
  kind: Thing['kind'],
  organisms: readonly Organism[],
  composition: Composition,
): Thing {
  const bare = organisms.map(({ x, y }) => ({ x, y, ...DEFAULT_TRAITS }));
  const id = idOf(composition, formOf([bare], false, composition.rules));
  return { id, name: null, kind, ...NO_CYCLE, organisms: squaredUp(organisms) };
}

export function tallied(sightings: readonly Sighting[]): Tally[] {
  const tallies = groupedBy(sightings, ({ id }) => id).map((alike): Tally => {
    const moving = alike.filter(({ dx, dy }) => dx || dy);
    const ways = groupedBy(moving, ({ dx, dy }) => `${dx} ${dy}`);
    const courses = ways.map((way) => ({ dx: way[0].dx!, dy: way[0].dy!, count: way.length }));
    return { ...alike[0], count: alike.length, courses };
  });
  const rank = ({ emits }: Tally): number => Number(emits.length === 0);
  return tallies.sort(
    (a, b) =>
      rank(a) - rank(b) ||
      b.count - a.count ||
      Number(!a.name) - Number(!b.name) ||
      (a.name ?? a.id).localeCompare(b.name ?? b.id, 'en'),
  );
}
