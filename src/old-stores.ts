/** The last of the old store calls, on signals. It goes when its callers have. */
import { Signal, signal } from '@preact/signals-core';

declare module '@preact/signals-core' {
  interface Signal<T> {
    get(): T;
    set(value: T): void;
    listen(listener: (now: T, before: T) => unknown): () => void;
    setKey<K extends keyof T>(key: K, value: T[K]): void;
  }
}
Object.assign(Signal.prototype, {
  get(this: Signal) {
    return this.value;
  },
  set(this: Signal, value: unknown) {
    this.value = value;
  },
  setKey(this: Signal, key: string, value: unknown) {
    if (this.peek()[key] !== value) this.value = { ...this.peek(), [key]: value };
  },
  listen(this: Signal, listener: (now: unknown, before: unknown) => void) {
    let before = this.peek();
    return this.subscribe((now) => {
      const was = before;
      before = now;
      if (now !== was) listener(now, was);
    });
  },
});
export const atom = <T>(value: T): Signal<T> => signal(value);
export const map = atom;
export type WritableAtom<T> = Signal<T>;
export type MapStore<T> = Signal<T>;
