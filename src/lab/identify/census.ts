/** A census accounts for every organism of one generation as part of an object, and so foretells all later ones. */
import type { Organism } from '../../../systems/index.ts';
import type { Bench } from './bench.ts';
import { areNear } from './kinship.ts';
import { neverMeet } from './meeting.ts';
import { inReadingOrder, shifted } from './pose.ts';
import { emittedLater, organismsAt, sourceAt, without, type Source, type Track } from './track.ts';

export interface Census {
  /** An object that emits nothing is a source with no streams. */
  readonly sources: readonly Source[];
  readonly proved: boolean;
}

const LARGEST_PUFFER = 150;

/** `null` unless each group repeats or emits within `limit` Steps, and no two will ever meet. */
export function takeCensus(
  bench: Bench,
  groups: Organism[][],
  generation: number,
  limit: number,
  escapees: readonly Track[],
): Census | null {
  const sources: Source[] = [];
  const restless: Organism[][] = [];
  // The largest is the likeliest to be unsettled, which spares trying the others.
  for (const group of groups.toSorted((a, b) => b.length - a.length)) {
    const core = bench.trackOf(group, generation, limit);
    const source = core
      ? { core, emitted: [] }
      : restless.length === 0 && bench.emitterOf(group, generation, limit);
    if (source) sources.push(source);
    else restless.push(group);
    if (restless.flat().length > LARGEST_PUFFER) return null;
  }
  if (restless.length > 0) {
    // A puffer repeats only together with the smoke that it has left behind.
    const whole = restless.flat().sort(inReadingOrder);
    const puffer = restless.length > 1 && bench.emitterOf(whole, generation, limit);
    if (!puffer) return null;
    sources.push(puffer);
  }
  sources.push(...escapees.map((core) => ({ core, emitted: [] })));
  if (!neverMeet(sources)) return null;
  // Even a uniform mod may act from afar, so under mods no distance proves that objects leave each other alone.
  const proved = bench.specimen.mods.length === 0 && sources.every(({ core }) => core.proved);
  return { sources: withWholeStreams(sources, generation), proved };
}

export function censusAt({ sources }: Census, generation: number): Organism[] {
  return sources.flatMap((source) => sourceAt(source, generation));
}

/** What was emitted before the census belongs to its stream, and is no object of its own. */
function withWholeStreams(sources: readonly Source[], generation: number): Source[] {
  const loose = new Set(sources.filter(({ emitted }) => emitted.length === 0));
  const takeLoose = (track: Track): boolean => {
    const expected = organismsAt(track, generation);
    const isIt = ({ core }: Source): boolean =>
      core.dx === track.dx &&
      core.dy === track.dy &&
      without(organismsAt(core, generation), expected)?.length === 0;
    const found = [...loose].find(isIt);
    return found !== undefined && loose.delete(found);
  };
  const emitters = sources
    .filter((source) => !loose.has(source))
    .map(({ core, emitted }) => {
      const phases = [...core.phases];
      const streams = emitted.map((track) => {
        let laps = 0;
        while (takeLoose(emittedLater(track, core, laps - 1))) laps--;
        return emittedLater(releasedEarly(track, core, phases), core, laps);
      });
      return { core: { ...core, phases }, emitted: streams };
    });
  return [...emitters, ...loose];
}

/**
 * Starts a track at the generation in which it came clear of its core, and takes it out of the core's `phases` from
 * then on. So an emitter is the same object at whichever moment the census finds it.
 */
function releasedEarly(track: Track, core: Track, phases: (readonly Organism[])[]): Track {
  let { start } = track;
  for (; ; start--) {
    const laps = Math.floor((start - 1 - core.start) / core.period);
    const at = start - 1 - core.start - laps * core.period;
    const early = shifted(organismsAt(track, start - 1), -laps * core.dx, -laps * core.dy);
    const rest = without(phases[at], early);
    if (!rest?.length || areNear(rest, early)) break;
    phases[at] = rest;
  }
  return { ...track, start, phases: track.phases.map((_, at) => organismsAt(track, start + at)) };
}
