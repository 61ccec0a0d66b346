import type { Rectangle } from '../../../systems/world/edits.ts';
import { DEFAULT_RULES } from '../../../systems/world/rules.ts';
import { writeRle } from '../../formats/patterns/write-rle.ts';
import { clamp } from '../../render/camera.ts';
import { clipOfArea, editsToPlace, sitesOfClip, type Clip } from '../../run/clip.ts';
import { counted } from '../../run/words/names.ts';
import { notify, notifyOfError } from '../notices.ts';
import type { StageState } from './state.ts';

/** Copies, cuts, turns and clears the marked rectangle. Its organisms are in the worker, so each job waits its turn. */
export class AreaEditor {
  private jobs = Promise.resolve();
  /** What the last copy put on the system's clipboard, by which a paste of it is known. */
  private copiedText = '';

  constructor(private readonly state: StageState) {}

  copy(): void {
    this.withArea((clip) => {
      this.keep(clip);
      notify(`Copied ${counted(clip.organisms.length, 'organism')}.`);
    });
  }

  cut(): void {
    this.pause();
    this.withArea((clip, area) => {
      this.keep(clip);
      this.state.simulation.edit({ wipe: area }, 'cut');
    });
  }

  clear(): void {
    const area = this.state.area.get();
    if (area) this.state.simulation.edit({ wipe: area }, 'clearing');
  }

  /** Takes the last copy in hand as a stamp. */
  paste(): void {
    const clip = this.state.copied.get();
    if (clip) this.state.holdStamp(clip);
  }

  /** Whether pasted text stands for the last copy, which has the compasses that the text lacks. */
  isOwnCopy(text: string): boolean {
    const squeezed = (rle: string): string => rle.replace(/\s/g, '');
    return this.state.copied.get() !== null && ['', squeezed(this.copiedText)].includes(squeezed(text));
  }

  /** Turns or flips the stamp in hand, or else the rectangle, about its middle. */
  transform(change: (clip: Clip) => Clip, label: string): void {
    const { simulation, stamp, tool, area: marked } = this.state;
    const held = stamp.get();
    if (tool.get() === 'stamp' && held) return stamp.set(change(held));
    this.pause();
    this.withArea((before, area) => {
      const { frame } = simulation;
      if (!frame) return;
      const after = change(before);
      // Truncated, not floored, so that four quarter turns end where they began.
      const start = (from: number, old: number, length: number): number =>
        clamp(from + Math.trunc((old - length) / 2), 0, frame.size - length);
      const [x, y] = [start(area[0], before.width, after.width), start(area[1], before.height, after.height)];
      const gesture = simulation.beginGesture();
      for (const edit of [{ wipe: area }, ...editsToPlace(after, [x, y], frame)]) {
        simulation.edit(edit, label, gesture);
      }
      if (marked.get() === area) marked.set([x, y, after.width, after.height]);
    });
  }

  /** A Step between reading the rectangle and rewriting it would lose or double organisms. */
  private pause(): void {
    if (this.state.area.get()) this.state.simulation.send({ type: 'pause' });
  }

  private withArea(job: (clip: Clip, area: Rectangle) => void): void {
    const { simulation, area: marked } = this.state;
    // The rectangle is read when the job's turn comes, as the job before may have turned it.
    const run = async (): Promise<void> => {
      const area = marked.get();
      if (area) job(clipOfArea(area, await simulation.ask((host) => host.organismsIn(area))), area);
    };
    const done = this.jobs.then(run);
    this.jobs = done.catch(() => undefined);
    done.catch(notifyOfError);
  }

  private keep(clip: Clip): void {
    const { copied, simulation } = this.state;
    const { life } = simulation.frame?.rules ?? DEFAULT_RULES;
    copied.set({ ...clip, name: 'Copy' });
    this.copiedText = writeRle({ cells: sitesOfClip(clip), life });
    // A page served without TLS has no clipboard, and a browser may refuse. The Paste button works all the same.
    navigator.clipboard?.writeText(this.copiedText).catch(() => undefined);
  }
}
