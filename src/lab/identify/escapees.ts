/** Ships that have left a pattern behind are followed by their tracks, so that the rest still fits on the plane. */
import type { Organism } from '../../../systems/index.ts';
import type { Bench } from './bench.ts';
import { areNear, piecesOf } from './kinship.ts';
import { neverMeet } from './meeting.ts';
import type { OpenPlane } from './open-plane.ts';
import { extentOf } from './pose.ts';
import { REACH } from './specimen.ts';
import { organismsAt, type Track } from './track.ts';

const LARGEST = { pattern: 20_000, ship: 40, period: 256 };
/** How far a ship must be past all that does not travel. */
const HEAD_START = 50;

/** Those on the plane now that may join the `earlier` ones. Each track starts at this generation. */
export function findEscapees(plane: OpenPlane, bench: Bench, earlier: readonly Track[]): Track[] {
  const { mods, rules } = bench.specimen;
  const organisms = plane.organisms();
  if (mods.length > 0 || organisms.length > LARGEST.pattern) return [];
  // A ship with births would have used up draws on its way, which matters wherever a compass may yet be heeded.
  const isPlainLife = rules.threshold === null && organisms.every(({ infection }) => infection === 0);
  const [ships, staying]: [Track[], Organism[][]] = [[], []];
  for (const piece of piecesOf(organisms)) {
    const track = piece.length <= LARGEST.ship && bench.trackOf(piece, plane.generation, LARGEST.period);
    if (track && track.proved && track.kind === 'drifts' && (track.hasFever || isPlainLife))
      ships.push(track);
    else staying.push(piece);
  }
  const box = { x: extentOf(staying.flat(), 'x'), y: extentOf(staying.flat(), 'y') };
  const isPast = (place: number, shift: number, [least, length]: [number, number]): boolean =>
    (shift < 0 && place < least - HEAD_START) || (shift > 0 && place > least + length + HEAD_START);
  const leaving = ships.filter(
    ({ phases: [[{ x, y }]], dx, dy }) => isPast(x, dx, box.x) || isPast(y, dy, box.y),
  );
  return neverMeet([...earlier, ...leaving].map((core) => ({ core, emitted: [] }))) ? leaving : [];
}

/** Whether something on the plane has come near one after all. */
export function isCaught(escapees: readonly Track[], plane: OpenPlane): boolean {
  const [[left, top], { width, height }] = [plane.corner, plane.pose];
  const isClose = ({ x, y }: Organism): boolean =>
    x >= left - REACH && x < left + width + REACH && y >= top - REACH && y < top + height + REACH;
  const close = escapees.flatMap((track) => organismsAt(track, plane.generation)).filter(isClose);
  return close.length > 0 && areNear(close, plane.organisms());
}
