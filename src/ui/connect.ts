/** Joins the page to a real worker, whatever its script. */
import { releaseProxy, wrap, type Remote } from 'comlink';
import type { Recording } from '../formats/recording.ts';
import interpreterAddress from '../workers/interpreter.worker.ts?worker&url';
import type { SessionHost } from '../workers/session-host.ts';
import '../workers/wire.ts';
import type { ConnectSession } from './session-client.ts';
import type { Connection } from './worker-client.ts';

export function connectSession<Host extends SessionHost>(
  Script: new (options: { name: string }) => Worker,
  name: string,
): ConnectSession<Host> {
  return (recording, onDeath) =>
    connect(new Script({ name }), onDeath, (worker) => {
      const RemoteHost = wrap<new (recording: Recording) => SessionHost>(worker);
      return new RemoteHost(recording) as Promise<Remote<Host>>;
    });
}

export function connect<Api>(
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
