/** The real store on a real Session, with a fake clock and no thread between them. */
import type { Remote } from 'comlink';
import type { Recording } from '../../src/formats/recording.ts';
import type { StoredView } from '../../src/formats/view.ts';
import type { Command } from '../../src/session/commands.ts';
import { Session } from '../../src/session/session.ts';
import { Store } from '../../src/ui/store.ts';
import type { Connection } from '../../src/ui/worker-client.ts';
import { SessionHost } from '../../src/workers/session-host.ts';
import { FakeClock } from './fake-clock.ts';

/** A slice of work takes about this long, and holds about this many Steps. */
const SLICE_MILLISECONDS = 12;

export class FakeSessionWorker implements Connection<SessionHost> {
  readonly session: Session;
  readonly api: Promise<Remote<SessionHost>>;
  /** Set it, and the worker neither works nor answers. */
  hung = false;
  private cancelWork = (): void => {};
  private waiting: (() => boolean)[] = [];
  private busyFor = 0;

  /** `die` reports an uncaught error. */
  constructor(
    recording: Recording,
    private readonly clock: FakeClock,
    readonly die: () => void,
  ) {
    // Each look at the clock takes a millisecond, so that a slice of work comes to an end.
    const session = new Session(structuredClone(recording), () => clock.now() + this.busyFor++);
    this.session = session;
    const host = {
      send: (command: Command) => {
        if (!this.hung) session.send(structuredClone(command));
        return this.answer(
          () => true,
          () => undefined,
        );
      },
      nextFrame: () =>
        this.answer(
          () => session.hasNews,
          () => session.takeFrame(),
        ),
      organismsAfter: (scenario) =>
        this.answer(
          () => true,
          () => SessionHost.prototype.organismsAfter(scenario),
        ),
      record: () =>
        this.answer(
          () => session.settled,
          () => session.record(),
        ),
    };
    this.api = Promise.resolve(host as unknown as Remote<SessionHost>);
  }

  terminate(): void {
    this.hung = true;
  }

  private answer<Answer>(isReady: () => boolean, read: () => Answer): Promise<Answer> {
    this.workAfter(1);
    return new Promise((resolve) => {
      this.waiting.push(() => {
        const ready = isReady();
        if (ready) resolve(structuredClone(read()));
        return ready;
      });
    });
  }

  private workAfter(milliseconds: number): void {
    this.cancelWork();
    this.cancelWork = this.clock.after(milliseconds, () => {
      if (this.hung) return;
      this.busyFor = 0;
      const wait = this.session.work();
      this.waiting = this.waiting.filter((tryToAnswer) => !tryToAnswer());
      if (wait < Infinity) this.workAfter(Math.max(wait, SLICE_MILLISECONDS));
    });
  }
}

/** `workers` gains each worker that the store starts. Nothing happens until the clock is advanced. */
export function fakeStore(recording: Recording, view: StoredView = {}, clock = new FakeClock()) {
  const workers: FakeSessionWorker[] = [];
  const connect = (from: Recording, onDeath: () => void) => {
    workers.push(new FakeSessionWorker(from, clock, onDeath));
    return workers[workers.length - 1];
  };
  return { store: new Store(connect, clock, recording, view), clock, workers };
}
