import {
  areaAfter,
  orientedExtent,
  type Orientation,
  type Point,
  type Rectangle,
} from '../../../systems/index.ts';
import { writeRle } from '../../formats/patterns/write-rle.ts';
import { clamp } from '../../render/camera.ts';
import { orientedStamp, sitesOfStamp, stampOfArea } from '../../session/stamp.ts';
import { counted } from '../../text/names.ts';
import { copyToClipboard } from '../widgets/clipboard.ts';
import type { StageState } from './state.ts';

/** Copies, cuts, turns and clears the marked rectangle. */
export class AreaEditor {
  /** The text of the last copy, by which a paste of it is known. */
  private copiedText = '';
  private copying: Promise<unknown> = Promise.resolve();
  /** Turns in a row are one gesture, about the middle of the rectangle that they began from. */
  private turning: { home: Rectangle; area: Rectangle; gesture: number; commandsSent: number } | null = null;

  constructor(private readonly state: StageState) {}

  copy(verb = 'Copied'): void {
    const { store, copied } = this.state;
    const area = store.area.get();
    if (!area) return;
    const copy = store
      .ask((host) => host.organismsIn(area))
      .then((organisms) => {
        const piece = stampOfArea(area, organisms);
        copied.set({ ...piece, name: 'Your copy' });
        this.copiedText = writeRle({ cells: sitesOfStamp(piece), life: store.asked.rules.life });
        return { text: this.copiedText, notice: `${verb} ${counted(organisms.length, 'organism')}.` };
      });
    // The clipboard reports a failure.
    this.copying = copy.catch(() => undefined);
    copyToClipboard(copy);
  }

  /** The worker takes these in order, and with the run paused no Step can come between the copy and the wipe. */
  cut(): void {
    if (!this.state.store.area.get()) return;
    this.state.store.send({ type: 'pause' });
    this.copy('Cut');
    this.clear('cut');
  }

  clear(label = 'clearing'): void {
    const area = this.state.store.area.get();
    if (area) this.state.store.edit({ wipe: area }, label);
  }

  /** Takes the last copy in hand as a stamp, once it has arrived. */
  paste(): void {
    void this.copying.then(() => {
      const piece = this.state.copied.get();
      if (piece) this.state.holdStamp(piece);
    });
  }

  /** Whether pasted text stands for the last copy, which has the compasses that the text lacks. */
  isOwnCopy(text: string): boolean {
    const squeezed = (rle: string): string => rle.replace(/\s/g, '');
    return this.state.copied.get() !== null && ['', squeezed(this.copiedText)].includes(squeezed(text));
  }

  /** Turns or flips the stamp in hand, or else the rectangle, about its middle. */
  transform(orientation: Orientation): void {
    const { store, stamp, tool } = this.state;
    const [held, area, last] = [stamp.get(), store.area.get(), this.turning];
    if (tool.get() === 'stamp' && held) return stamp.set(orientedStamp(held, orientation));
    if (!area) return;
    const isInARow = last?.commandsSent === store.commandsSent && last.area.join() === area.join();
    const { home, gesture } = isInARow ? last : { home: area, gesture: store.beginGesture() };
    const extent = orientedExtent([area[2], area[3]], orientation);
    const start = (axis: number): number =>
      clamp(
        home[axis] + Math.trunc((home[axis + 2] - extent[axis]) / 2),
        0,
        store.asked.opening.size - extent[axis],
      );
    const move = { area, to: [start(0), start(1)] as Point, ...orientation };
    store.pausePlay();
    store.edit({ move }, orientation.flip ? 'flip' : 'rotation', gesture);
    this.turning = { home, area: areaAfter(move), gesture, commandsSent: store.commandsSent };
  }
}
