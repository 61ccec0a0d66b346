/** A run as the player last asked for it, and how that becomes something to store. */
import { fromUint8Array } from 'js-base64';
import { isRestart, type Setup } from '../../systems/index.ts';
import type { StoredView } from '../formats/view.ts';
import type { Log } from '../history/log-mirror.ts';
import { paintThumbnail } from '../render/thumbnail.ts';
import type { Frame } from '../session/frame.ts';
import type { Picture } from '../session/picture.ts';
import type { Prediction } from '../session/predict.ts';
import type { RunLabel } from './kinds/run.ts';
import { encodePng } from './png.ts';
import { fingerprintOf } from './run-text.ts';

const THUMBNAIL_SIDE = 96;

/** What storage needs of the page's store. The parts of `asked.log` must stay the same objects until they change. */
export interface RunSource {
  readonly asked: Prediction;
  readonly frame: Frame | null;
  storedView(): StoredView;
}

export interface RunState extends Pick<Prediction, 'log' | 'generation' | 'end'> {
  readonly view: StoredView;
  readonly picture: Picture;
  readonly editsLeft: number;
}

export function stateOf(source: RunSource): RunState | null {
  const { log, generation, end } = source.asked;
  if (!source.frame) return null;
  const { picture, editsLeft } = source.frame;
  return { log, generation, end, view: source.storedView(), picture, editsLeft };
}

function isEdited({ edits, other }: Log): boolean {
  return other !== undefined || edits.some(({ edit }) => !isRestart(edit));
}

function holdsAllOf(log: Log, earlier: Log): boolean {
  return (
    log.origin.setup === earlier.origin.setup &&
    earlier.edits.every(({ edit }, at) => log.edits[at]?.edit === edit)
  );
}

/** Whether `next` may be stored in place of `left` without anything of worth being lost. */
export function isSameRun(left: RunState, next: Log): boolean {
  const { origin, edits, other } = left.log;
  // A comparison that is left stays stored, with both its futures.
  if (other && other !== next.other) return false;
  if (next.origin.setup === origin.setup) {
    // Undo only shortens the log. An edit in the past takes the place of later ones, and so does one
    // made where a replay was stopped amid a generation's edits.
    const firstNew = next.edits.find(({ edit }, at) => edits[at]?.edit !== edit);
    if (firstNew && left.editsLeft > 0) return holdsAllOf(next, left.log);
    return !firstNew || firstNew.generation >= (edits.at(-1)?.generation ?? 0);
  }
  // Another try at one setting of a generated opening, as while a seed's slider is dragged.
  const isBare = (log: Log): boolean => {
    const { name, description, setup } = log.origin;
    return (
      !name &&
      !description &&
      !setup.opening.cells &&
      !setup.opening.organisms &&
      log.edits.every(({ edit }) => 'reset' in edit)
    );
  };
  if (left.end > 0 || !isBare(left.log) || !isBare(next)) return false;
  const [before, after] = [settingsOf(origin.setup), settingsOf(next.origin.setup)];
  return Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]).length <= 1;
}

function settingsOf({
  opening: { size, compassSeed, soup, fleet },
  edges,
  rules,
}: Setup): Record<string, unknown> {
  return { size, compassSeed, ...soup, ...fleet, edges, ...rules };
}

export function labelOf({ log, generation, end, view, picture }: RunState): RunLabel {
  const { name, setup } = log.origin;
  const png = encodePng(paintThumbnail(picture, THUMBNAIL_SIDE));
  return {
    kind: isEdited(log) ? 'edited' : 'watched',
    name: name ?? `${setup.rules.life} on ${setup.opening.size} × ${setup.opening.size}`,
    ...(log.other && { isPair: true }),
    generation,
    end,
    view,
    fingerprint: fingerprintOf(log),
    thumbnail: `data:image/png;base64,${fromUint8Array(png)}`,
  };
}
