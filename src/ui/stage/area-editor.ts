import { DEFAULT_RULES, type Rectangle } from '../../../systems/index.ts';
import { writeRle } from '../../formats/patterns/write-rle.ts';
import { clamp } from '../../render/camera.ts';
import { editsToPlace, sitesOfStamp, stampOfArea, type Stamp } from '../../session/stamp.ts';
import { counted } from '../../text/names.ts';
import { notify, notifyOfError } from '../widgets/notices.ts';
import type { StageState } from './state.ts';

/** The latest turn or flip: `piece` was lifted from `home` and now lies on `area`. */
interface Turned {
  readonly home: Rectangle;
  readonly piece: Stamp;
  readonly area: Rectangle;
  readonly commandsSent: number;
}

/** Copies, cuts, turns and clears the marked rectangle. Its organisms are in the worker, so each job waits its turn. */
export class AreaEditor {
  private jobs = Promise.resolve();
  /** What the last copy put on the system's clipboard, by which a paste of it is known. */
  private copiedText = '';
  private turned: Turned | null = null;

  constructor(private readonly state: StageState) {}

  copy(): void {
    this.withArea(async (area) => {
      const piece = await this.read(area);
      this.keep(piece);
      notify(`Copied ${counted(piece.organisms.length, 'organism')}.`);
    });
  }

  cut(): void {
    this.withArea(async (area) => {
      this.keep(await this.readStill(area));
      this.state.store.edit({ wipe: area }, 'cut');
    });
  }

  clear(): void {
    const area = this.state.area.get();
    if (area) this.state.store.edit({ wipe: area }, 'clearing');
  }

  /** Takes the last copy in hand as a stamp. */
  paste(): void {
    const piece = this.state.copied.get();
    if (piece) this.state.holdStamp(piece);
  }

  /** Whether pasted text stands for the last copy, which has the compasses that the text lacks. */
  isOwnCopy(text: string): boolean {
    const squeezed = (rle: string): string => rle.replace(/\s/g, '');
    return this.state.copied.get() !== null && ['', squeezed(this.copiedText)].includes(squeezed(text));
  }

  /** Turns or flips the stamp in hand, or else the rectangle, about its middle. */
  transform(change: (piece: Stamp) => Stamp, label: string): void {
    const { store, stamp, tool, area: marked } = this.state;
    const held = stamp.get();
    if (tool.get() === 'stamp' && held) return stamp.set(change(held));
    this.withArea(async (area) => {
      const { turned } = this;
      const again = turned?.area === area && turned.commandsSent === store.commandsSent;
      // Each turn in a row starts from the field as it was, so that none keeps what it covered on the way.
      if (again) store.send({ type: 'undo' });
      const { home, piece: before } = again ? turned : { home: area, piece: await this.readStill(area) };
      const { frame } = store;
      if (!frame) return;
      const piece = change(before);
      const start = (from: number, old: number, length: number): number =>
        clamp(from + Math.trunc((old - length) / 2), 0, frame.size - length);
      const [x, y] = [start(home[0], home[2], piece.width), start(home[1], home[3], piece.height)];
      const gesture = store.beginGesture();
      for (const edit of [{ wipe: home }, ...editsToPlace(piece, [x, y], frame)]) {
        store.edit(edit, label, gesture);
      }
      const landed: Rectangle = [x, y, piece.width, piece.height];
      if (marked.get() === area) marked.set(landed);
      // Turning an empty rectangle leaves nothing to undo.
      const { commandsSent } = store;
      this.turned = piece.organisms.length > 0 ? { home, piece, area: landed, commandsSent } : null;
    });
  }

  private async read(area: Rectangle): Promise<Stamp> {
    return stampOfArea(area, await this.state.store.ask((host) => host.organismsIn(area)));
  }

  /** Pauses first: a Step between reading the rectangle and rewriting it would lose or double organisms. */
  private readStill(area: Rectangle): Promise<Stamp> {
    this.state.store.send({ type: 'pause' });
    return this.read(area);
  }

  private withArea(job: (area: Rectangle) => Promise<void>): void {
    // The rectangle is looked up when the job's turn comes, as the job before may have turned it.
    const run = async (): Promise<void> => {
      const area = this.state.area.get();
      if (area) await job(area);
    };
    const done = this.jobs.then(run);
    this.jobs = done.catch(() => undefined);
    done.catch(notifyOfError);
  }

  private keep(piece: Stamp): void {
    const { copied, store } = this.state;
    const { life } = store.frame?.rules ?? DEFAULT_RULES;
    copied.set({ ...piece, name: 'Your copy' });
    this.copiedText = writeRle({ cells: sitesOfStamp(piece), life });
    // A page served without TLS has no clipboard, and a browser may refuse. The Paste button works all the same.
    navigator.clipboard?.writeText(this.copiedText).catch(() => undefined);
  }
}
