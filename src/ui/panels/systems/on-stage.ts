import type { Scene } from '../../../lab/walk/scene.ts';
import { widened } from '../../../render/clusters.ts';
import type { Sprite } from '../../../render/drawing.ts';
import type { Zoom } from '../../../render/zoom.ts';
import { numeral } from '../../../text/names.ts';
import type { StageView } from '../../stage/stage-view.ts';
import { element } from '../../widgets/controls.ts';
import { drawHalo, drawScene } from './marks.ts';
import type { Shown } from './walk.ts';

export function titleOf({ step, scene }: Shown): string {
  return `Step ${numeral(step.from + 1)}, after ${scene.about.name}`;
}

/** Puts a scene on the stage in place of the run. */
export class SceneOnStage {
  /** Says that the stage shows the middle of a Step, since the panel may be out of sight. */
  private readonly tag = element('p', 'system-tag');
  private shown: Shown | null = null;
  /** The overlay is drawn at every move of the pointer, so the marks are kept until the camera moves. */
  private marks: { scene: Scene; zoom: Zoom; view: string; sprites: Sprite[] } | null = null;

  constructor(private readonly stage: StageView) {}

  show(shown: Shown | null): void {
    const { stage, tag } = this;
    // A scene would hide the overlay of two futures, under that overlay's labels.
    if (shown?.frame.comparison && stage.store.view.overlay) stage.store.setView({ overlay: false });
    if (shown?.scene === this.shown?.scene && shown?.frame === this.shown?.frame) return;
    this.shown = shown;
    if (!shown) return this.clear();
    const { frame, scene } = shown;
    // Elsewhere the cursor's compass would cover the site's mark, or be that of the finished Step.
    const showsCompass = scene.about.writes.includes('bodies.votes');
    const inspection = showsCompass
      ? frame.inspection
      : frame.inspection && { ...frame.inspection, organism: null };
    stage.showInstead({ ...frame, picture: scene.picture, inspection }, [
      (_, zoom) => this.draw(scene, zoom),
      (_, zoom) => (inspection ? drawHalo(zoom, [inspection.x, inspection.y]) : []),
    ]);
    tag.textContent = titleOf(shown);
    stage.element.append(tag);
  }

  private clear(): void {
    this.marks = null;
    this.tag.remove();
    this.stage.showInstead(null);
  }

  private draw(scene: Scene, zoom: Zoom): Sprite[] {
    // One site more, so that an outline runs on over the seam.
    const area = widened(this.stage.viewport.areaInView.value, 1);
    const { simplified } = this.stage.store.view;
    const view = String([area, simplified]);
    if (this.marks?.scene !== scene || this.marks.zoom !== zoom || this.marks.view !== view)
      this.marks = { scene, zoom, view, sprites: drawScene(scene, zoom, area, simplified) };
    return this.marks.sprites;
  }
}
