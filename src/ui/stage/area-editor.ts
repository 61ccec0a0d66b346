import {
  areaAfter,
  orientedExtent,
  type Orientation,
  type Point,
  type Rectangle,
} from '../../../systems/index.ts';
import { clamp } from '../../render/camera.ts';
import { orientedStamp } from '../../session/stamp.ts';
import { counted } from '../../text/names.ts';
import type { Copied } from '../../workers/session-host.ts';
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
    const marked = store.area.value;
    if (!marked) return;
    // The clipboard must be given its promise during the press itself.
    const copy = new Promise<Copied>((resolve) =>
      store.whenKnown(() => {
        const area = store.area.value ?? marked;
        resolve(store.ask((host) => host.copy(area)));
      }),
    ).then(({ piece, text }) => {
      copied.value = { ...piece, name: 'Your copy' };
      this.copiedText = text;
      return { text: this.copiedText, notice: `${verb} ${counted(piece.organisms.length, 'organism')}.` };
    });
    // The clipboard reports a failure.
    this.copying = copy.catch(() => undefined);
    copyToClipboard(copy);
  }

  /** The worker takes these in order, and with the run paused no Step can come between the copy and the wipe. */
  cut(): void {
    if (!this.state.store.area.value) return;
    this.state.store.send({ type: 'pause' });
    this.copy('Cut');
    this.clear('cut');
  }

  clear(label = 'clearing'): void {
    this.withArea((area) => this.state.store.edit({ wipe: area }, label));
  }

  /** Takes the last copy in hand as a stamp, once it has arrived. */
  paste(): void {
    void this.copying.then(() => {
      const piece = this.state.copied.value;
      if (piece) this.state.holdStamp(piece);
    });
  }

  /** Whether pasted text stands for the last copy, which has the compasses that the text lacks. */
  isOwnCopy(text: string): boolean {
    const squeezed = (rle: string): string => rle.replace(/\s/g, '');
    return this.state.copied.value !== null && ['', squeezed(this.copiedText)].includes(squeezed(text));
  }

  /** Turns or flips the stamp in hand, or else the rectangle, about its middle. */
  transform(orientation: Orientation): void {
    const { stamp, stampInHand: held } = this.state;
    if (held) stamp.value = orientedStamp(held, orientation);
    else this.withArea((area) => this.turn(area, orientation));
  }

  /** An Undo or Redo on its way to the worker may yet move the rectangle. */
  private withArea(act: (area: Rectangle) => void): void {
    const { store } = this.state;
    store.whenKnown(() => {
      const area = store.area.value;
      if (area) act(area);
    });
  }

  private turn(area: Rectangle, orientation: Orientation): void {
    const [{ store }, last] = [this.state, this.turning];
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
