/**
 * Proofs that objects never come to share a neighbor, and so go on for ever as each does alone. `false` means only
 * that there is no proof.
 */
import type { Point } from '../../../systems/index.ts';
import { areNear } from './kinship.ts';
import { REACH } from './specimen.ts';
import { commonPeriod, emittedLater, organismsAt, travelTogether, type Source, type Track } from './track.ts';

/** A track, or with a `core` the endless stream of which that is the first. */
interface Party {
  readonly track: Track;
  readonly core?: Track;
}

/** Along some direction, a track stays between `least` and `most`, which both gain `rate` in each Step from 0. */
interface Band {
  readonly least: number;
  readonly most: number;
  readonly rate: number;
}

const LONGEST_PASSING = 20_000;
/** So many of a stream are checked one by one, in the hope that all the later ones are clear. */
const MOST_PEELED = 24;
/** More than any error of rounding. */
const MARGIN = 1e-6;
const AXES: readonly Point[] = [
  [1, 0],
  [0, 1],
];
const DIAGONALS: readonly Point[] = [
  [1, 1],
  [1, -1],
];
const boxes = new WeakMap<Track, Band[]>();

export function neverMeet(sources: readonly Source[]): boolean {
  const parties = sources.map(({ core, emitted }): Party[] => [
    { track: core },
    ...emitted.map((track) => ({ track, core })),
  ]);
  return (
    sources.every(keepsClearOfItself) &&
    parties.every((own, at) =>
      parties.slice(0, at).every((others) => own.every((a) => others.every((b) => stayApart(a, b)))),
    )
  );
}

/** Every period is like the first, so it is enough that the first of each stream meets nothing. */
function keepsClearOfItself({ core, emitted }: Source): boolean {
  return emitted.every(
    (first) =>
      tracksStayApart(first, core) &&
      emitted.every((track) =>
        stayApart({ track: first }, { track: track === first ? emittedLater(track, core, 1) : track, core }),
      ),
  );
}

function stayApart(a: Party, b: Party, peeled = 0): boolean {
  if (!a.core && !b.core) return tracksStayApart(a.track, b.track);
  if (directionsFor(a, b).some((direction) => isBehind(a, b, direction) || isBehind(b, a, direction)))
    return true;
  const [{ track, core }, other] = a.core && (!b.core || a.track.start <= b.track.start) ? [a, b] : [b, a];
  return (
    peeled < MOST_PEELED &&
    stayApart({ track }, other) &&
    stayApart({ track: emittedLater(track, core!, 1), core }, other, peeled + 1)
  );
}

/** Works out when the boxes that travel with the two are near, and looks at each of those generations. */
function tracksStayApart(a: Track, b: Track): boolean {
  let [from, to] = [Math.max(a.start, b.start), Infinity];
  for (const axis of [0, 1]) {
    const [ours, theirs] = [boxOf(a)[axis], boxOf(b)[axis]];
    const [least, most] = [
      theirs.least - ours.most - REACH - MARGIN,
      theirs.most - ours.least + REACH + MARGIN,
    ];
    const gain = ours.rate - theirs.rate;
    if (gain === 0 && (least > 0 || most < 0)) return true;
    if (gain === 0) continue;
    from = Math.max(from, Math.floor(Math.min(least / gain, most / gain)));
    to = Math.min(to, Math.ceil(Math.max(least / gain, most / gain)));
  }
  if (travelTogether(a, b)) to = from + commonPeriod(a.period, b.period) - 1;
  if (to - from > LONGEST_PASSING) return false;
  for (let generation = from; generation <= to; generation++)
    if (areNear(organismsAt(a, generation), organismsAt(b, generation))) return false;
  return true;
}

/** Whether all of one party is always clear behind all of the other. A stream spreads between two speeds. */
function isBehind(back: Party, front: Party, direction: Point): boolean {
  const generation = Math.max(back.track.start, front.track.start);
  const edgeOf = ({ track, core = track }: Party, side: 'least' | 'most'): [place: number, rate: number] => {
    const band = bandOf(track, direction);
    const rate = (side === 'most' ? Math.max : Math.min)(band.rate, rateOf(core, direction));
    return [band[side] + band.rate * track.start + rate * (generation - track.start), rate];
  };
  const [[nose, noseRate], [tail, tailRate]] = [edgeOf(back, 'most'), edgeOf(front, 'least')];
  return (
    noseRate <= tailRate && tail - nose > REACH * (Math.abs(direction[0]) + Math.abs(direction[1])) + MARGIN
  );
}

/** The compass's, and those along and across each stream. All are in whole numbers, so equal rates come out equal. */
function directionsFor(...parties: Party[]): Point[] {
  const ofStreams = parties.flatMap(({ track, core }): Point[] => {
    if (!core) return [];
    const [x, y] = (['dx', 'dy'] as const).map(
      (part) => track[part] * core.period - core[part] * track.period,
    );
    return [
      [x, y],
      [y, -x],
    ];
  });
  return [...AXES, ...DIAGONALS, ...ofStreams];
}

function boxOf(track: Track): Band[] {
  if (!boxes.has(track))
    boxes.set(
      track,
      AXES.map((axis) => bandOf(track, axis)),
    );
  return boxes.get(track)!;
}

function bandOf(track: Track, direction: Point): Band {
  const rate = rateOf(track, direction);
  let [least, most] = [Infinity, -Infinity];
  track.phases.forEach((phase, at) => {
    for (const { x, y } of phase) {
      const place = x * direction[0] + y * direction[1] - rate * (track.start + at);
      [least, most] = [Math.min(least, place), Math.max(most, place)];
    }
  });
  return { least, most, rate };
}

function rateOf({ dx, dy, period }: Track, [x, y]: Point): number {
  return (dx * x + dy * y) / period;
}
