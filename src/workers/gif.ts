/** Replays a range of generations into a looping GIF, one frame each. */
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { InputError } from '../formats/input-error.ts';
import { LIMITS } from '../formats/limits.ts';
import type { Recording } from '../formats/recording.ts';
import { columnShownBy, type StoredView, type View } from '../formats/view.ts';
import { widenedTo } from '../render/column-scale.ts';
import { paintKeyStrip, stacked } from '../render/illustration/key-strip.ts';
import { paintStill, type Pixels } from '../render/still.ts';
import { FeverAges } from '../session/fever-ages.ts';
import { FlashGuard, MILLISECONDS_BETWEEN_FLASHES } from '../session/flash-guard.ts';
import { columnValuesOf } from '../session/picture-layers.ts';
import type { ColumnValues } from '../session/picture.ts';
import { Selection } from '../session/selection.ts';
import { Trails } from '../session/trails.ts';
import { takePicture } from '../session/take-picture.ts';
import { Run } from '../history/run.ts';
import { progress, type OnProgress } from './progress.ts';

export interface GifRequest {
  readonly recording: Recording;
  readonly from: number;
  readonly to: number;
  /** With `follow`, the camera keeps to the organism on `selection` at the recording's generation. */
  readonly view: View & Pick<StoredView, 'selection'>;
  /** Steps a second. */
  readonly speed: number;
}

const SIDE = 600;
/** GIF counts in hundredths of a second, and browsers slow down anything under two of them. */
const TICK_MILLISECONDS = 10;
const SHORTEST_MILLISECONDS = 40;
const LAST_FRAME_MILLISECONDS = 1000;
const LEAVE_IN_PLACE = 1;
/** Drawing a frame takes about as long as this many Steps. */
const STEPS_IN_A_FRAME = 30;

export function makeGif(request: GifRequest, onProgress: OnProgress): Uint8Array<ArrayBuffer> {
  const { recording, from, to, view, speed } = request;
  checkRange(from, to);
  const followed = view.follow && view.camera ? view.selection : undefined;
  // Going back with an organism takes keyframes.
  const run = new Run(recording, followed ? undefined : 0);
  const [trails, selection] = [new Trails(run), new Selection(run)];
  const ages = view.colors === 'fever' ? new FeverAges(run) : null;
  if (followed) {
    run.settle();
    selection.pick(followed);
  }
  run.startSeek(from, selection.budget);
  const report = progress(run.workLeft + (to - from + 1) * STEPS_IN_A_FRAME, onProgress);
  const arrive = (onAdvance?: () => void): void => {
    for (; run.isSeeking; onAdvance?.()) run.advance((world) => trails.record(world));
    for (selection.update(); selection.isSearching;) selection.continueSearch();
  };
  arrive(() => report(1));

  const scale = scaleOfClip(request);
  let key: Pixels | undefined;
  const gif = new GifWriter();
  const guard = new FlashGuard();
  const pace = inTicks(Math.max(SHORTEST_MILLISECONDS, 1000 / speed));
  let clock = 0;
  guard.delay(run.world, clock);
  for (let generation = from; generation <= to; generation++) {
    const { point } = selection;
    const camera =
      view.camera && point ? { ...view.camera, x: point[0] + 0.5, y: point[1] + 0.5 } : view.camera;
    const values = columnValuesOf(run.world, scale?.name);
    const columnValues = values && widenedTo(values, scale);
    const pixels = paintStill(
      { ...takePicture(run.world), columnValues, trails: trails.take(), feverAges: ages?.take(Infinity) },
      { ...view, camera },
      SIDE,
    );
    // The jump back to the start may be a flash too, so the frames on both sides of it are held.
    let shown = generation === from ? Math.max(pace, MILLISECONDS_BETWEEN_FLASHES) : pace;
    if (generation === to) shown = Math.max(pace, LAST_FRAME_MILLISECONDS);
    else run.startSeek(generation + 1);
    arrive();
    while (guard.delay(run.world, clock + shown) > 0) shown += TICK_MILLISECONDS;
    gif.add(scale ? stacked(pixels, (key ??= paintKeyStrip(scale, pixels.width))) : pixels, shown);
    clock += shown;
    report(STEPS_IN_A_FRAME);
  }
  return gif.finish();
}

/** Found in a replay of its own, so that a color stands for the same value from the first frame to the last. */
function scaleOfClip({ recording, from, to, view }: GifRequest): ColumnValues | null {
  const column = columnShownBy(view);
  if (column === undefined || view.simplified) return null;
  const run = new Run(recording, 0);
  let scale: ColumnValues | null = null;
  for (let generation = from; generation <= to; generation++) {
    run.seek(generation);
    const values = columnValuesOf(run.world, column);
    if (values) scale = widenedTo(values, scale);
  }
  return scale;
}

function checkRange(from: number, to: number): void {
  if (
    ![from, to].every(
      (generation) => Number.isInteger(generation) && generation >= 0 && generation <= LIMITS.steps,
    )
  )
    throw new InputError(`A clip's generations are whole numbers from 0 to ${LIMITS.steps}.`);
  if (to <= from) throw new InputError('A clip has to end at a later generation than it starts.');
  if (to - from > LIMITS.gifSteps)
    throw new InputError(`That clip is past the limit of ${LIMITS.gifSteps} Steps.`);
}

function inTicks(milliseconds: number): number {
  return Math.round(milliseconds / TICK_MILLISECONDS) * TICK_MILLISECONDS;
}

/** Leaves transparent every pixel that the last frame already shows, which makes a clip much smaller. */
class GifWriter {
  private readonly encoder = GIFEncoder();
  private shown: Int32Array | null = null;

  add({ data, width, height }: Pixels, delay: number): void {
    const palette = quantize(data, 255);
    const indexes = applyPalette(data, palette);
    const transparentIndex = palette.push([0, 0, 0]) - 1;
    const pixels = new Int32Array(data.buffer);
    const { shown } = this;
    if (shown)
      for (let at = 0; at < pixels.length; at++) if (pixels[at] === shown[at]) indexes[at] = transparentIndex;
    this.shown = pixels;
    const transparent = shown !== null;
    this.encoder.writeFrame(indexes, width, height, {
      palette,
      delay,
      transparent,
      transparentIndex,
      dispose: LEAVE_IN_PLACE,
    });
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.encoder.finish();
    return this.encoder.bytes();
  }
}
