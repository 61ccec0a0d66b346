import { CALLS, provideInterpreter, type Interpreter } from '../../systems/index.ts';

let running: Interpreter | undefined;

/** Lets this thread run mods from their source. Await it once, before opening a run that may carry one. */
export async function loadInterpreter(): Promise<void> {
  const { QuickJs } = await import('./interpreter.ts');
  provideInterpreter(() => (running ??= new QuickJs(CALLS)));
}
