/** Where an object that repeats is, at any generation. */
import type { Organism } from '../../../systems/index.ts';
import type { Cycle } from './identity.ts';
import { bySite, keyOf } from './kinship.ts';
import type { OpenPlane } from './open-plane.ts';
import { COMPASS, shifted } from './pose.ts';

export interface Track extends Pick<Cycle, 'kind' | 'proved' | 'period' | 'dx' | 'dy'> {
  /** The generation of its first phase. */
  readonly start: number;
  /** One period, on the plane. */
  readonly phases: readonly (readonly Organism[])[];
  readonly hasFever: boolean;
}

/** In each period, `core` gives off one more of each of `emitted`, whose tracks are those of the first. */
export interface Source {
  readonly core: Track;
  readonly emitted: readonly Track[];
}

/** Steps the plane through one period. */
export function recordPeriod(plane: OpenPlane, period: number): Pick<Track, 'phases' | 'hasFever'> {
  const phases: Organism[][] = [];
  let hasFever = false;
  while (phases.length < period) {
    phases.push(plane.organisms());
    hasFever ||= plane.nextFacts().fever;
    plane.step();
  }
  return { phases, hasFever };
}

/** Before its start, that is where it would have been. */
export function organismsAt({ start, period, dx, dy, phases }: Track, generation: number): Organism[] {
  const laps = Math.floor((generation - start) / period);
  return shifted(phases[generation - start - laps * period], laps * dx, laps * dy);
}

/** The same thing, as `core` emits it so many periods later. */
export function emittedLater(track: Track, core: Track, laps: number): Track {
  const phases = track.phases.map((phase) => shifted(phase, laps * core.dx, laps * core.dy));
  return { ...track, start: track.start + laps * core.period, phases };
}

/** A source's core, and all that it has emitted by then. */
export function sourceAt({ core, emitted }: Source, generation: number): Organism[] {
  const all = [organismsAt(core, generation)];
  for (const track of emitted) {
    for (let laps = 0; track.start + laps * core.period <= generation; laps++)
      all.push(shifted(organismsAt(track, generation - laps * core.period), laps * core.dx, laps * core.dy));
  }
  return all.flat();
}

/** The rest of `whole`, or `null` unless all of `part` is in it, alike in all but compasses. */
export function without(whole: readonly Organism[], part: readonly Organism[]): Organism[] | null {
  const rest = bySite(whole);
  for (const one of part) {
    const key = keyOf(one.x, one.y);
    const twin = rest.get(key);
    if (!twin || Object.keys(one).some((name) => one[name] !== twin[name] && !COMPASS.includes(name)))
      return null;
    rest.delete(key);
  }
  return [...rest.values()];
}

export function travelTogether(a: Track, b: Track): boolean {
  return a.dx * b.period === b.dx * a.period && a.dy * b.period === b.dy * a.period;
}

export function commonPeriod(a: number, b: number): number {
  let [divisor, rest] = [a, b];
  while (rest > 0) [divisor, rest] = [rest, divisor % rest];
  return (a / divisor) * b;
}
