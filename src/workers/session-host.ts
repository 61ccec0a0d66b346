import { transfer } from 'comlink';
import {
  interpreter,
  listOrganisms,
  type Traits,
  type Organism,
  type Rectangle,
} from '../../systems/index.ts';
import { writeRle } from '../formats/patterns/write-rle.ts';
import type { Recording } from '../formats/recording.ts';
import { writtenComposition, type Scenario } from '../formats/scenario.ts';
import { Run } from '../history/run.ts';
import type { Command } from '../session/commands.ts';
import { FlashGuard } from '../session/flash-guard.ts';
import type { Frame } from '../session/frame.ts';
import { buffersOf } from '../session/picture.ts';
import { Session } from '../session/session.ts';
import { sitesOfStamp, stampOfArea, type Stamp } from '../session/stamp.ts';

export interface Copied {
  readonly piece: Stamp;
  readonly text: string;
}

/** Drives a session inside a worker. With nothing to do it sets no timer, so a paused game costs nothing. */
export class SessionHost {
  protected readonly session: Session;
  private readonly flashGuard = new FlashGuard();
  /** A message comes back at once, where a timer of 0 would wait 4 ms. */
  private readonly wakeUp = new MessageChannel();
  private awake = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private deliver: ((frame: Frame) => void) | null = null;

  constructor(recording: Recording) {
    this.session = new Session(recording, () => performance.now());
    this.wakeUp.port1.onmessage = () => this.work();
    this.wake();
  }

  send(command: Command): void {
    this.session.send(command);
    this.wake();
  }

  /** Resolves once there is something new to see. The page asks when it is ready, so frames never pile up. */
  nextFrame(): Promise<Frame> {
    return new Promise((resolve) => {
      this.deliver = resolve;
      this.offerFrame();
      this.wake();
    });
  }

  /** During a long replay it gives `null` at once, and the page uses its own copy of the log. */
  record(): Promise<ReturnType<Run['record']> | null> {
    return this.read((run) => (run.isSeeking ? null : this.session.record()));
  }

  statistics(): Promise<Int32Array> {
    return this.read((run) => run.statistics.toArray());
  }

  /** The organisms inside a rectangle, by y, then x. During a long replay they are those on show. */
  organismsIn(area: Rectangle): Promise<Organism[]> {
    return this.read(({ world }) => listOrganisms(world, area));
  }

  /** A rectangle as a stamp, which knows the rules and mods that it was made under, and as text for the clipboard. */
  copy(area: Rectangle): Promise<Copied> {
    return this.read(({ world }) => {
      const piece = { ...stampOfArea(area, listOrganisms(world, area)), ...writtenComposition(world) };
      return { piece, text: writeRle({ cells: sitesOfStamp(piece), life: world.rules.life }) };
    });
  }

  /** How many organisms a rectangle holds, and the traits in which they all agree. */
  async sharedTraitsIn(area: Rectangle): Promise<{ population: number; traits: Partial<Traits> }> {
    const organisms = await this.organismsIn(area);
    const names = this.session.run.world.rulebook.traits.map(({ name }) => name);
    const shared = names.filter((name) => organisms.every((one) => one[name] === organisms[0][name]));
    return {
      population: organisms.length,
      traits: Object.fromEntries(shared.map((name) => [name, organisms[0]?.[name]])),
    };
  }

  /** At the end of a scenario of its own, which leaves the session's run alone. */
  organismsAfter(scenario: Scenario): Organism[] {
    const run = new Run({ scenario });
    run.settle();
    return listOrganisms(run.world);
  }

  /** Spares the first Apply the wait. If it cannot start, the first Step that needs it says why. */
  prepareInterpreter(): void {
    try {
      interpreter().declarationsOf('export default {};');
    } catch {}
  }

  private read<Answer>(question: (run: Run) => Answer): Promise<Answer> {
    return new Promise((resolve) => {
      this.session.ask(() => resolve(question(this.session.run)));
      this.wake();
    });
  }

  private wake(): void {
    if (this.awake) return;
    this.awake = true;
    this.wakeUp.port2.postMessage(null);
  }

  private work(): void {
    this.awake = false;
    clearTimeout(this.timer);
    const untilWork = this.session.work();
    const wait = Math.min(untilWork, this.offerFrame());
    if (wait === 0) this.wake();
    else if (wait < Infinity) this.timer = setTimeout(() => this.work(), wait);
  }

  /** Returns how long to wait before offering again. */
  private offerFrame(): number {
    if (!this.deliver || !this.session.hasNews) return Infinity;
    const delay = this.flashGuard.delay(
      this.session.run.world,
      performance.now(),
      this.session.shown.comparison?.other.run.world,
    );
    if (delay > 0) return delay;
    const frame = this.session.takeFrame();
    this.deliver(
      transfer(
        frame,
        [frame, frame.comparison?.other].flatMap((future) => (future ? buffersOf(future.picture) : [])),
      ),
    );
    this.deliver = null;
    return Infinity;
  }
}
