import { samePoint, type Point } from '../../../../systems/index.ts';
import { lineBetween } from '../../../session/brush.ts';
import type { Stroke } from '../../../session/predict.ts';
import type { Gesture, Press } from '../tool.ts';

export interface StrokeOptions {
  /** Holds all of it back until the release, so that play cannot pull its start away from its end. */
  readonly staysWhole?: boolean;
  readonly preview: (path: readonly Point[]) => Stroke;
  /** `milliseconds` is how long the pointer was down: 0 for the keys, and Infinity before a release. */
  readonly send: (path: readonly Point[], gesture: number, milliseconds: number) => void;
}

/** A path with no gaps, however fast the pointer goes. It is only previewed until it is meant, and is then one Undo. */
export function stroke({ stage, site: start }: Press, options: StrokeOptions): Gesture {
  const gesture = stage.store.beginGesture();
  let [last, unsent, isMeant] = [start, [start], false];
  const send = (milliseconds = Infinity): void => {
    stage.unsentStroke.value = null;
    options.send(unsent.splice(0), gesture, milliseconds);
  };
  const flush = (): void => {
    if (isMeant && !options.staysWhole) send();
    else stage.unsentStroke.value = options.preview(unsent);
  };
  flush();
  return {
    move(site) {
      if (samePoint(site, last)) return;
      unsent = unsent.concat(lineBetween(last, site).slice(1));
      last = site;
      flush();
    },
    commit() {
      if (isMeant) return;
      isMeant = true;
      flush();
    },
    end: (milliseconds = 0) => send(milliseconds),
    // A palm that lands in the middle of a stroke ends it, and does not wipe it out.
    cancel: () => (isMeant ? send() : (stage.unsentStroke.value = null)),
  };
}
