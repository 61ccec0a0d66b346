/** Gives the store and the worker client the browser's real workers and clock. */
import { releaseProxy, wrap, type Remote } from 'comlink';
import type { Recording } from '../formats/recording.ts';
import interpreterAddress from '../workers/interpreter.worker.ts?worker&url';
import JobsWorker from '../workers/jobs.worker.ts?worker';
import type { Roles } from '../workers/jobs.worker.ts';
import SandboxWorker from '../workers/sandbox.worker.ts?worker';
import type { SessionHost } from '../workers/session-host.ts';
import '../workers/wire.ts';
import { BROWSER_CLOCK } from './clock.ts';
import { WorkerClient, type Connection } from './worker-client.ts';
import type { ConnectSession } from './session-client.ts';

const JOB_WORKERS = {
  files: 'The file reader',
  lab: 'A search',
  questions: 'The replay',
  systems: "The systems' worker",
  collection: "The collection's worker",
  maker: 'The check',
  workshop: "The Workshop's worker",
};
/** A job says nothing until it is done, and the largest files take many seconds. */
const JOB_PATIENCE_SECONDS = 120;

export function jobWorker<Role extends keyof typeof JOB_WORKERS>(role: Role): WorkerClient<Roles[Role]> {
  return new WorkerClient(
    JOB_WORKERS[role],
    (onDeath) =>
      connect(new JobsWorker({ name: role }), onDeath, async (worker) => wrap<Roles[Role]>(worker)),
    BROWSER_CLOCK,
    JOB_PATIENCE_SECONDS,
  );
}

export function sessionWorker<Host extends SessionHost>(
  role: 'sandbox' | 'puzzle',
  Script = role === 'sandbox' ? SandboxWorker : JobsWorker,
): ConnectSession<Host> {
  return (recording, onDeath) =>
    connect(new Script({ name: role }), onDeath, (worker) => {
      const RemoteHost = wrap<new (recording: Recording) => SessionHost>(worker);
      return new RemoteHost(recording) as Promise<Remote<Host>>;
    });
}

function connect<Api>(
  worker: Worker,
  onDeath: () => void,
  apiOf: (worker: Worker) => Promise<Remote<Api>>,
): Connection<Api> {
  // Comlink ignores the worker's own errors, and would wait for ever.
  worker.onerror = (event) => {
    event.preventDefault();
    onDeath();
  };
  worker.postMessage(interpreterAddress);
  const api = apiOf(worker);
  return {
    api,
    terminate() {
      worker.terminate();
      // Comlink holds a worker for as long as its proxy can be reached, as it can from the worker's own listeners.
      worker.onerror = null;
      void api.then(
        (remote) => remote[releaseProxy](),
        () => undefined,
      );
    },
  };
}
