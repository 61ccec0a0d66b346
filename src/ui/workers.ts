/** Gives the store and the worker client the browser's real workers and clock. */
import { wrap } from 'comlink';
import JobsWorker from '../workers/jobs.worker.ts?worker';
import type { Roles } from '../workers/jobs.worker.ts';
import SandboxWorker from '../workers/sandbox.worker.ts?worker';
import type { SessionHost } from '../workers/session-host.ts';
import { BROWSER_CLOCK } from './clock.ts';
import { connect, connectSession } from './connect.ts';
import { WorkerClient } from './worker-client.ts';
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
  return connectSession(Script, role);
}
