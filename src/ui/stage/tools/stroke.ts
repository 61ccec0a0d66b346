import { samePoint, type Point } from '../../../../systems/index.ts';
import { lineBetween } from '../../../session/brush.ts';
import type { Stroke } from '../../../session/predict.ts';
import type { Gesture, Press } from '../tool.ts';

/** A path with no gaps, however fast the pointer goes. It is only previewed until it is meant, and is then one Undo. */
export function stroke(
  { stage, site: start }: Press,
  preview: (path: readonly Point[]) => Stroke,
  send: (path: readonly Point[], gesture: number) => void,
): Gesture {
  const gesture = stage.store.beginGesture();
  let [last, unsent, isMeant] = [start, [start], false];
  const flush = (): void => {
    stage.unsentStroke.value = isMeant ? null : preview(unsent);
    if (isMeant) send(unsent.splice(0), gesture);
  };
  const commit = (): void => {
    isMeant = true;
    flush();
  };
  flush();
  return {
    move(site) {
      if (samePoint(site, last)) return;
      unsent = unsent.concat(lineBetween(last, site).slice(1));
      last = site;
      flush();
    },
    commit,
    end: commit,
    cancel: () => (stage.unsentStroke.value = null),
  };
}
