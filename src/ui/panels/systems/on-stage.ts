import { widened } from '../../../render/clusters.ts';
import { repeatedIn } from '../../../render/copies.ts';
import { computed, together, watch, type ReadonlySignal, type Stop } from '../../../signals.ts';
import { numeral } from '../../../text/names.ts';
import type { StageView } from '../../stage/stage-view.ts';
import { element } from '../../widgets/controls.ts';
import { drawHalo, drawScene } from './draw-scene.ts';
import type { Shown } from './walk.ts';

export function titleOf({ step, scene }: Shown): string {
  return `Step ${numeral(step.from + 1)}, after ${scene.about.name}`;
}

/** Keeps the walk's scene on the stage, in place of the run. */
export function putOnStage(stage: StageView, shown: ReadonlySignal<Shown | null>): Stop {
  const { store, viewport } = stage;
  // The tag says that the stage shows the middle of a Step, since the panel may be out of sight.
  const tag = element('p', 'system-tag');
  const scene = computed(() => shown.value?.scene);
  const sprites = computed(() => {
    // One site more, so that an outline runs on over the seam.
    const area = widened(viewport.areaInView.value, 1);
    return scene.value ? drawScene(scene.value, viewport.zoom.value, area, store.view.simplified) : [];
  });
  const clear = (): void => {
    tag.remove();
    stage.showInstead(null);
  };
  const show = (now: Shown): void => {
    const {
      frame,
      scene: { about, picture },
    } = now;
    // In other systems the cursor's compass would cover the site's finding, or be that of the finished Step.
    const showsCompass = about.writes.includes('bodies.votes');
    const inspection = showsCompass
      ? frame.inspection
      : frame.inspection && { ...frame.inspection, organism: null };
    stage.showInstead({ ...frame, picture, inspection }, [
      () => sprites.value,
      (_, zoom, area) =>
        inspection ? repeatedIn(picture, zoom, area, drawHalo(zoom, [inspection.x, inspection.y])) : [],
    ]);
    tag.textContent = titleOf(now);
    stage.element.append(tag);
  };
  return together(
    // A scene would hide the overlay of two futures, under that overlay's labels.
    watch(() => shown.value?.frame.comparison && store.view.overlay && store.setView({ overlay: false })),
    watch(() => (shown.value ? show(shown.value) : clear())),
    clear,
  );
}
