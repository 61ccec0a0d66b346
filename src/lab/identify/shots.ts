import type { Organism } from '../../../systems/index.ts';
import type { Bench } from './bench.ts';
import { shapeOf } from './form.ts';
import { groupedBy } from './grouped.ts';
import type { Emission } from './identity.ts';
import { forEachAround, keyOf, piecesOf } from './kinship.ts';
import type { OpenPlane } from './open-plane.ts';
import { acyclicThing, thingOf, type Sighting } from './tally.ts';

/** A piece of the pattern, from the generation in which it came clear of its `source`. */
interface Line {
  readonly born: number;
  readonly first: readonly Organism[];
  readonly source?: Line;
  latest: readonly Organism[];
  lastSeen: number;
  /** Each time that it had more organisms than ever before. */
  readonly peaks: { readonly population: number; readonly generation: number }[];
  hasMerged: boolean;
}

/** Following pieces costs far more than stepping them, so it is given up after so many organisms. */
const MOST_EFFORT = 1_500_000;
const LARGEST_PATTERN = 2000;
const FEWEST_SHOTS = 8;
/** What dies nearer than this to where it came clear is a flicker, and no shot. */
const SHORTEST_FLIGHT = 4;
const LONGEST_TRIAL = 2000;
/** By chance alone, a long watch sees a piece pass its old peak by up to so many organisms. That is no growth. */
const CHANCE_SWELL = 3;

/** Follows the pieces of a small pattern, to notice one that keeps firing though it never repeats. That has no proof. */
export class ShotWatch {
  private lines: Line[] = [];
  private lineAt = new Map<number, Line>();
  private effort = 0;
  private generation = 0;

  observe(plane: OpenPlane): void {
    const { generation } = plane;
    const { population } = plane.pose;
    this.effort += population > LARGEST_PATTERN ? Infinity : population;
    if (this.effort > MOST_EFFORT) return void (this.lines = []);
    const before = this.lineAt;
    [this.lineAt, this.generation] = [new Map(), generation];
    // Where a line parts, it goes on in the largest piece. Where lines meet, the oldest goes on.
    for (const piece of piecesOf(plane.organisms()).sort((a, b) => b.length - a.length)) {
      const parents = new Set<Line>();
      for (const one of piece) forEachAround(before, one, 1, (line) => parents.add(line));
      const [oldest, ...merged] = [...parents].sort((a, b) => a.born - b.born);
      for (const line of merged) line.hasMerged = true;
      const line = oldest?.lastSeen < generation ? oldest : this.begin(piece, oldest);
      [line.latest, line.lastSeen] = [piece, generation];
      if (piece.length > line.peaks.at(-1)!.population)
        line.peaks.push({ population: piece.length, generation });
      for (const { x, y } of piece) this.lineAt.set(keyOf(x, y), line);
    }
  }

  /** The pieces that are left, if at least one has kept firing and every other is an object. */
  sightings(bench: Bench): { after: number; sightings: Sighting[] } | null {
    const { generation } = this;
    const volleys = groupedBy(
      this.lines.filter((line) => this.isShot(line)),
      ({ source }) => source,
    );
    const shotsBy = new Map(volleys.map((shots) => [shots[0].source, shots]));
    const left = this.lines.filter(({ lastSeen }) => lastSeen === generation);
    const emitters = left.filter((line) => this.keepsFiring(line, shotsBy.get(line) ?? []));
    if (emitters.length === 0) return null;
    const sightings: Sighting[] = [];
    for (const line of emitters) {
      const shots = shotsBy.get(line)!;
      const sorts = groupedBy(shots, ({ first }) => shapeOf(first));
      const common = sorts.filter(({ length }) => length >= FEWEST_SHOTS);
      const emits = common.flatMap((alike) => this.emissionOf(alike, line, bench) ?? []);
      // Something that throws off a bit of everything is only churning.
      if (emits.length < common.length || common.flat().length < 0.75 * shots.length) return null;
      sightings.push({ ...acyclicThing('emits', line.latest, bench.specimen), emits });
    }
    for (const line of left) {
      if (emitters.some((emitter) => emitter === line || emitter === line.source)) continue;
      const track = bench.trackOf(line.latest, generation, LONGEST_TRIAL);
      if (!track) return null;
      sightings.push({ ...thingOf(track, bench.specimen), emits: [] });
    }
    return { after: Math.max(...emitters.map(({ born }) => born)), sightings };
  }

  private begin(first: Organism[], source?: Line): Line {
    const born = this.generation;
    const line: Line = {
      born,
      first,
      source,
      latest: first,
      lastSeen: born,
      peaks: [{ population: 0, generation: born }],
      hasMerged: false,
    };
    this.lines.push(line);
    return line;
  }

  private isShot({ first: [from], latest: [to], lastSeen, hasMerged }: Line): boolean {
    const flight = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    return !hasMerged && (lastSeen === this.generation || flight >= SHORTEST_FLIGHT);
  }

  /** It has stopped growing, and has fired in each of the last three quarters of the watch. */
  private keepsFiring({ peaks }: Line, shots: readonly Line[]): boolean {
    const quarterOf = (generation: number): number => Math.floor((4 * generation) / (this.generation + 1));
    const quarters = new Set(shots.map(({ born }) => quarterOf(born)));
    const peak = peaks.at(-1)!;
    const byHalfTime = peaks.findLast(({ generation }) => quarterOf(generation) < 2) ?? peaks[0];
    const isGrowing =
      quarterOf(peak.generation) === 3 && peak.population - byHalfTime.population > CHANCE_SWELL;
    return !isGrowing && [1, 2, 3].every((quarter) => quarters.has(quarter));
  }

  private emissionOf(alike: readonly Line[], source: Line, bench: Bench): Emission | null {
    const [{ first, born }] = alike;
    const every = Math.round((this.generation - source.born) / alike.length);
    const track = bench.trackOf(first, born, LONGEST_TRIAL);
    if (track) return { ...thingOf(track, bench.specimen), every };
    const dies = bench.verdictOn(first, born, LONGEST_TRIAL)?.kind === 'dies';
    return dies ? { ...acyclicThing('dies', first, bench.specimen), every } : null;
  }
}
