/**
 * Lets a worker run mods from their source. The interpreter is fetched in the middle of the first Step that needs it,
 * so no job has to ask ahead. The page sends its address, which a worker made from a blob could not work out.
 */
import { CALLS, provideInterpreter, type Interpreter } from '../../systems/index.ts';
import type { QuickJs } from '../interpreter/interpreter.ts';

const worker = self as unknown as { QuickJs?: typeof QuickJs; importScripts(address: string): void };
let address = '';
let running: Interpreter | undefined;

addEventListener('message', ({ data }: MessageEvent<string>) => (address = data), { once: true });

provideInterpreter(() => {
  try {
    if (!worker.QuickJs) worker.importScripts(address);
  } catch (cause) {
    throw new Error('The interpreter for its code could not be fetched. Check the connection, and reload.', {
      cause,
    });
  }
  return (running ??= new worker.QuickJs!(CALLS));
});
