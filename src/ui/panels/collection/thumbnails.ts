import type { Preset } from '../../../formats/preset.ts';
import { DEFAULT_VIEW } from '../../../formats/view.ts';
import { element } from '../../widgets/controls.ts';
import { drawThumbnail } from '../../widgets/thumbnail.ts';
import { collectionWorker } from './collection-worker.ts';

/** In pixels: enough for a card on a sharp screen. */
const SIDE = 480;

const canvases = new Map<Preset, HTMLCanvasElement>();

/** Blank until `fillThumbnails` reaches it, and then kept for as long as the page is open. */
export function thumbnailOf(preset: Preset): HTMLCanvasElement {
  let canvas = canvases.get(preset);
  if (!canvas) {
    canvas = element('canvas', 'preset-thumbnail', { width: SIDE, height: SIDE, ariaHidden: 'true' });
    canvases.set(preset, canvas);
  }
  return canvas;
}

/** One at a time, so that Randomize, which shares the worker, never waits behind thumbnails that nobody sees. */
export async function fillThumbnails(presets: readonly Preset[], closed: AbortSignal): Promise<void> {
  for (const preset of presets) {
    if (closed.aborted) return;
    const canvas = thumbnailOf(preset);
    if (canvas.classList.contains('drawn')) continue;
    const picture = await collectionWorker.call((jobs) => jobs.previewOf(preset));
    drawThumbnail(canvas, picture, { ...DEFAULT_VIEW, ...preset.view });
    canvas.classList.add('drawn');
  }
}
