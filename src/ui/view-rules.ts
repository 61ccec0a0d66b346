/** What becomes of the camera and the marked rectangle when the run changes. */
import { areaAfter, type Move, type Rectangle } from '../../systems/index.ts';
import type { CameraView, StoredView, View } from '../formats/view.ts';
import type { Prediction } from '../session/predict.ts';

export function storedViewOf(
  { overlay = false, ...view }: View,
  { log, speed, selection }: Prediction,
): StoredView {
  return {
    ...view,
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
  const movesIn = (edits: typeof made): Move[] =>
    edits.slice(shared).flatMap(({ edit }) => ('move' in edit ? [edit.move] : []));
  const hops = [
    ...movesIn(mayTurnBack ? made : [])
      .toReversed()
      .map((move) => [areaAfter(move), move.area]),
    ...movesIn(due).map((move) => [move.area, areaAfter(move)]),
  ];
  return hops.reduce<Rectangle>((area, [from, to]) => (String(area) === String(from) ? to : area), marked);
}
