import type { Preset } from '../../../formats/preset.ts';
import { DEFAULT_VIEW } from '../../../formats/view.ts';
import { COLORS } from '../../../render/palette.ts';
import type { Leg } from '../../../session/preview.ts';
import { element } from '../../widgets/controls.ts';
import { drawThumbnail } from '../../widgets/thumbnail.ts';
import { collectionWorker } from './collection-worker.ts';

/** In pixels: enough for a card on a sharp screen. */
const SIDE = 480;
const WAKE_WIDTH = 4;

const canvases = new Map<Preset, HTMLCanvasElement>();

/** Blank until `fillThumbnails` reaches it, and then kept for as long as the page is open. */
export function thumbnailOf(preset: Preset): HTMLCanvasElement {
  let canvas = canvases.get(preset);
  if (!canvas) {
    canvas = element('canvas', 'preset-thumbnail');
    canvas.width = canvas.height = SIDE;
    canvas.ariaHidden = 'true';
    canvases.set(preset, canvas);
  }
  return canvas;
}

/** One at a time, so that Randomize, which shares the worker, never waits behind thumbnails that nobody sees. */
export async function fillThumbnails(presets: readonly Preset[], isWanted: () => boolean): Promise<void> {
  for (const preset of presets) {
    if (!isWanted()) return;
    const canvas = thumbnailOf(preset);
    if (canvas.classList.contains('drawn')) continue;
    const { picture, wake } = await collectionWorker.call((jobs) => jobs.previewOf(preset));
    drawThumbnail(canvas, picture, { ...DEFAULT_VIEW, ...preset.view });
    drawWake(canvas, wake, picture.size);
    canvas.classList.add('drawn');
  }
}

function drawWake(canvas: HTMLCanvasElement, wake: readonly Leg[], size: number): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const middleOf = (site: number): number => ((site + 0.5) * canvas.width) / size;
  for (const [from, to] of wake) {
    context.moveTo(middleOf(from[0]), middleOf(from[1]));
    context.lineTo(middleOf(to[0]), middleOf(to[1]));
  }
  Object.assign(context, { strokeStyle: COLORS.gold, lineWidth: WAKE_WIDTH, lineCap: 'round' });
  context.stroke();
}
