import { compositionOf, type Organism, type Point } from '../../../systems/index.ts';
import { unlessModFails } from '../../session/fault.ts';
import { answerOf, CycleWatch } from './cycle-watch.ts';
import { kindOfCycle, type Cycle, type Verdict } from './identity.ts';
import { Kinship, piecesOf } from './kinship.ts';
import { OpenPlane } from './open-plane.ts';
import { shifted } from './pose.ts';
import { REACH, type Specimen } from './specimen.ts';
import { organismsAt, recordPeriod, travelTogether, without, type Source, type Track } from './track.ts';

/** A track holds every organism of every phase, so a cycle with more than these gets none. */
const LARGEST_TRACK = 200_000;
const LARGEST_EMITTER = 2000;
/** How often a group may come back with something beside it that proves to be no object. */
const MOST_FALSE_RETURNS = 3;
/** A cycle that has no proof must be seen twice in the second half of a watch. */
export const PERIODS_TO_OBSERVE = 4;

/**
 * Tries parts of a specimen alone. Their birth streams start afresh: a proved cycle does not depend on them, and any
 * other is believed only as far as the whole specimen bears it out.
 */
export class Bench {
  /** All the work done here, in organisms stepped. */
  effort = 0;
  private readonly plane = new OpenPlane();

  constructor(readonly specimen: Specimen) {}

  /** What becomes of some organisms of the generation `start`, within `limit` Steps; `null` if a mod fails on them. */
  verdictOn(organisms: readonly Organism[], start: number, limit: number): Verdict | null {
    const watch = new CycleWatch(this.alone(organisms, start), limit, this.plane);
    // A mod may count on what a part lacks. Then the part cannot stand alone, which says nothing against the whole.
    const verdict = unlessModFails(() => answerOf(watch)) ?? null;
    this.effort += watch.effort;
    return verdict;
  }

  /** `null` unless they are in a cycle already. */
  trackOf(organisms: readonly Organism[], start: number, limit: number): Track | null {
    const verdict = this.verdictOn(organisms, start, limit);
    if (!verdict || verdict.period === null || verdict.after > 0) return null;
    return trackOn(this.plane.begin(this.alone(organisms, start)), verdict, start);
  }

  /** `null` unless they come back within `limit` Steps, with objects to spare. */
  emitterOf(organisms: readonly Organism[], start: number, limit: number): Source | null {
    if (organisms.length > LARGEST_EMITTER) return null;
    const plane = this.plane.begin(this.alone(organisms, start));
    const ends = endsOf(organisms);
    const returns: (Pick<Track, 'period' | 'dx' | 'dy'> & { spare: Organism[] })[] = [];
    while (plane.generation < limit && returns.length < MOST_FALSE_RETURNS) {
      this.effort += plane.effort;
      if (!unlessModFails(() => (plane.step(), true))) break;
      if (!plane.fits || plane.pose.population === 0 || plane.pose.population > 2 * LARGEST_EMITTER) break;
      if (plane.pose.population <= organisms.length) continue;
      const now = plane.organisms();
      // A gun stays, and whatever travels as it emits has one of its own ends in front.
      const shifts = endsOf(now).map(({ x, y }, at): Point => [x - ends[at].x, y - ends[at].y]);
      for (const [dx, dy] of [[0, 0], ...shifts]) {
        const isThere = (one: Organism): boolean =>
          now.some(({ x, y }) => x === one.x + dx && y === one.y + dy);
        const spare = ends.every(isThere) && without(now, shifted(organisms, dx, dy));
        if (!spare) continue;
        returns.push({ period: plane.generation, dx, dy, spare });
        break;
      }
    }
    for (const { spare, period, dx, dy } of returns) {
      const emitted =
        this.tracksOf(piecesOf(spare), start + period, limit) ??
        this.tracksOf([spare], start + period, limit);
      const cycle = { kind: kindOfCycle(period, [dx, dy], false), proved: false, period, dx, dy };
      const core = emitted && trackOn(plane.begin(this.alone(organisms, start)), cycle, start);
      if (!core) continue;
      // Emitting takes births, so each period is sure to be like the last only if no compass is ever heeded.
      const proved = !core.hasFever && emitted.every((track) => track.proved && !track.hasFever);
      return { core: { ...core, proved }, emitted };
    }
    return null;
  }

  /** The smallest parts that each do alone just what they do in the whole, such as the four blinkers of a traffic light. */
  split(whole: Track, reach = REACH): Track[] {
    const { phases, start, period } = whole;
    const kinship = new Kinship(phases[0], reach);
    for (let at = 1; at <= period; at++) kinship.follow(organismsAt(whole, start + at));
    const groups = kinship.groups();
    const parts = (groups.length > 1 && this.partsOf(whole, groups)) || [whole];
    return reach > 1 ? parts.flatMap((part) => this.split(part, 1)) : parts;
  }

  private partsOf(whole: Track, groups: Organism[][]): Track[] | null {
    const { phases, start, period } = whole;
    const trackOf = (group: Organism[]): Track | null =>
      this.trackOf(group, start, PERIODS_TO_OBSERVE * period);
    const tracks = groups.map(trackOf);
    // Those that cannot stand alone may yet stand together.
    const dependent = groups.filter((_, at) => !tracks[at]).flat();
    const rest = dependent.length > 0 ? trackOf(dependent) : undefined;
    if (rest === null) return null;
    const parts = [...tracks, rest].flatMap((track) => track ?? []);
    const addUp = (phase: readonly Organism[], at: number): boolean =>
      without(
        phase,
        parts.flatMap((part) => organismsAt(part, start + at)),
      )?.length === 0;
    const keepTime = parts.every((part) => period % part.period === 0 && travelTogether(part, whole));
    return keepTime && phases.every(addUp) ? parts : null;
  }

  private tracksOf(groups: Organism[][], start: number, limit: number): Track[] | null {
    const tracks: Track[] = [];
    for (const group of groups) {
      const track = this.trackOf(group, start, limit);
      if (!track) return null;
      tracks.push(track);
    }
    return tracks;
  }

  private alone(organisms: readonly Organism[], start: number): Specimen {
    const { compassSeed, generation = 0 } = this.specimen;
    return { ...compositionOf(this.specimen), compassSeed, generation: generation + start, organisms };
  }
}

/** Of the cycle that a plane is in. */
export function trackOn(plane: OpenPlane, cycle: Omit<Cycle, 'after'>, start: number): Track | null {
  const { kind, proved, period, dx, dy } = cycle;
  if (plane.pose.population * period > LARGEST_TRACK) return null;
  return { kind, proved, period, dx, dy, start, ...recordPeriod(plane, period) };
}

/** The organisms farthest north, south, west and east. They must be listed by y, then x. */
function endsOf(organisms: readonly Organism[]): Organism[] {
  const west = organisms.reduce((best, one) => (one.x < best.x ? one : best));
  const east = organisms.reduce((best, one) => (one.x > best.x ? one : best));
  return [organisms[0], organisms.at(-1)!, west, east];
}
