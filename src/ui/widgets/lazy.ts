import { signal } from '../../signals.ts';
import { notifyOfError } from './notices.ts';

/** A part of the page whose code is left out of the first screen. */
export interface Lazy<Part> {
  /** `undefined` until the first `use` has loaded it. A view that reads this is then redrawn. */
  readonly loaded: Part | undefined;
  /** Loads the part unless that has been done, and gives it to `action`. A notice tells of a failure. */
  use(action?: (part: Part) => unknown): void;
}

export function lazy<Part>(load: () => Promise<Part>): Lazy<Part> {
  const part = signal<Part>();
  let loading: Promise<Part> | undefined;
  const forget = (error: unknown): never => {
    loading = undefined;
    throw error;
  };
  return {
    get loaded() {
      return part.value;
    },
    use(action) {
      loading ??= load().then((loaded) => (part.value = loaded), forget);
      loading.then(action).catch(notifyOfError);
    },
  };
}

/** The way to open a dialog that loads on first use. Presses made while it loads open it once, and Back calls it off. */
export function lazyDialog<Part, Args extends unknown[] = []>(
  load: () => Promise<Part>,
  open: (part: Part, ...args: Args) => void,
): (...args: Args) => void {
  const code = lazy(load);
  let presses = 0;
  const callOff = (): number => ++presses;
  return (...args) => {
    const press = ++presses;
    addEventListener('hashchange', callOff);
    code.use((part) => press === presses && open(part, ...args));
  };
}
