/** What becomes of the camera, the marked rectangle and the scale of colors when the run changes. */
import { areaAfter, type AreaMove, type Rectangle } from '../../systems/index.ts';
import type { CameraView, StoredView, View } from '../formats/view.ts';
import { widenedTo } from '../render/column-scale.ts';
import type { Frame, FutureFrame } from '../session/frame.ts';
import type { ColumnValues } from '../session/picture.ts';
import type { Prediction } from '../session/predict.ts';

export function storedViewOf(
  { overlay = false, oneField, field, ...view }: View,
  { log, speed, selection }: Prediction,
): StoredView {
  return {
    ...view,
    ...(field !== undefined && { field }),
    ...(oneField && { oneField }),
    ...(log.other && { overlay }),
    speed: speed === Infinity ? 'max' : speed,
    ...(selection && { selection }),
  };
}

/** A camera that follows is centered on the selection, so that pictures and links show what the stage does. */
export function followingCamera({ camera, follow }: View, { selection }: Prediction): CameraView | null {
  if (!camera || !follow || !selection) return camera;
  const [x, y] = [selection[0] + 0.5, selection[1] + 0.5];
  return x === camera.x && y === camera.y ? camera : { ...camera, x, y };
}

/** The rectangle ends with its run, and goes with its organisms when a turn is made, undone or passed in time. */
export function areaAcross(
  marked: Rectangle | null,
  before: Prediction,
  after: Prediction,
  mayTurnBack: boolean,
): Rectangle | null {
  if (!marked || before.log.origin.setup !== after.log.origin.setup) return null;
  const [made, due] = [before, after].map(({ log, generation }) =>
    log.edits.filter((logged) => logged.generation <= generation),
  );
  const shared = due.findLastIndex((logged, at) => logged === made[at]) + 1;
  const movesIn = (edits: typeof made): AreaMove[] =>
    edits.slice(shared).flatMap(({ edit }) => ('move' in edit ? [edit.move] : []));
  const hops = [
    ...movesIn(mayTurnBack ? made : [])
      .toReversed()
      .map((move) => [areaAfter(move), move.area]),
    ...movesIn(due).map((move) => [move.area, areaAfter(move)]),
  ];
  return hops.reduce<Rectangle>((area, [from, to]) => (String(area) === String(from) ? to : area), marked);
}

/** Both futures color a column on one scale. Until the next edit it only grows, or it would flicker as clocks run down. */
export function onOneScale(frame: Frame, before: Frame | null): Frame {
  const { comparison, logUpdate } = frame;
  const [own, others] = [frame.picture.columnValues, comparison?.other.picture.columnValues];
  if (!own && !others) return frame;
  const scale = own
    ? widenedTo(widenedTo(own, others), logUpdate ? null : before?.picture.columnValues)
    : null;
  const withValues = <Future extends FutureFrame>(future: Future, values?: ColumnValues | null): Future => {
    const columnValues = scale && { ...scale, bySite: values?.bySite ?? new Uint8Array() };
    return { ...future, picture: { ...future.picture, columnValues } };
  };
  return {
    ...withValues(frame, own),
    comparison: comparison && { ...comparison, other: withValues(comparison.other, others) },
  };
}
