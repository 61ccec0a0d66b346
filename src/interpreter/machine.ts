/**
 * QuickJS in one WebAssembly instance, whose memory can be saved and put back. Its own JavaScript wrapper is left out:
 * that cannot start synchronously, passes the host's clock in, and takes twenty times as long over a call to the host.
 */
import { fromBase64 } from '@exodus/bytes/base64.js';
import program from '@jitl/quickjs-wasmfile-release-sync/wasm?url&inline';
import { MOD_LIMITS } from '../formats/limits.ts';
import { FUEL_ADDRESS, metered } from './meter.ts';

/** The address of one of QuickJS's values: two 32-bit words, the second of which tells its kind. */
export type Value = number;

/** All that the machine holds. */
export type Image = readonly [statics: Uint8Array, heap: Uint8Array];

/** What the guest threw, or why it was stopped. */
export class GuestError extends Error {
  constructor(
    message: string,
    readonly trace = '',
  ) {
    super(message);
  }
}

/** The names that this build gives its functions, which is why package.json names one exact version. */
const EXPORTS = {
  start: 'u',
  malloc: 'v',
  throwValue: 'w',
  setStackLimit: 'D',
  newRuntime: 'K',
  free: 'M',
  newContext: 'N',
  release: 'P',
  releaseText: 'S',
  copy: 'T',
  newObject: 'U',
  newArray: 'W',
  newBuffer: 'X',
  newNumber: 'Y',
  numberOf: 'Z',
  newString: '_',
  textOf: '$',
  get: 'ha',
  set: 'ja',
  call: 'ma',
  exceptionOf: 'na',
  jsonOf: 'oa',
  evaluate: 'pa',
  newFunction: 'Da',
  pollForInterrupts: 'Fa',
  setStackPointer: 'Ma',
  stackPointer: 'Oa',
};
const IMPORTS = { memory: 'a', shouldInterrupt: 'i', growMemory: 'k', callHost: 's' };
const TAG = { string: -7, rope: -6, object: -1, int: 0, boolean: 1, null: 2, undefined: 3, exception: 6 };

const PAGE_BYTES = 65_536;
/** The C stack, which lies between the static data and the heap. */
const STACK_BYTES = 5 * 2 ** 20;
/** The guest's share of it. The host's own stack, which differs from one browser to the next, must outlast this. */
const GUEST_STACK_BYTES = 100_000;
/** Fuel and memory that are held back, so that a guest which has used up its own can still be asked where it is. */
const [SPARE_FUEL, SPARE_BYTES] = [2_000_000, 200_000];
const LONGEST_TEXT = 4 * MOD_LIMITS.sourceCharacters;
/** The fuel for handing the guest one item of a list, or one key of an object. */
const ITEM_FUEL = 10;

const TOO_MUCH_WORK = 'It went past the limit of work. Is there an endless loop?';
const TOO_MUCH_MEMORY = `It needs more than the limit of ${MOD_LIMITS.memoryBytes / 2 ** 20} MB of memory.`;
const TOO_DEEP = 'Its calls nest too deeply. Is there an endless recursion?';

export class Machine {
  /** Answers the guest's calls of a `hostFunction`. `args` is the address of the first of `count` values. */
  onCall!: (id: number, args: Value, count: number) => Value;
  readonly buffer: ArrayBuffer;
  private readonly bytes: Uint8Array;
  private readonly words: Int32Array;
  private readonly c: Record<keyof typeof EXPORTS, (...args: number[]) => number>;
  private readonly heapStart: number;
  /** Where in `words` the allocator notes the end of its heap. */
  private readonly heapEndAt: number;
  private readonly runtime: number;
  private readonly context: number;
  private readonly spareMemory: number;
  private readonly decoder = new TextDecoder();

  constructor() {
    const module = new WebAssembly.Module(metered(fromBase64(program.slice(program.indexOf(',') + 1))));
    const pages = MOD_LIMITS.memoryBytes / PAGE_BYTES;
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    this.buffer = memory.buffer;
    [this.bytes, this.words] = [new Uint8Array(this.buffer), new Int32Array(this.buffer)];
    this.fuel = SPARE_FUEL;
    const imports = {
      // The clock, the environment and the files.
      ...Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => 0])),
      [IMPORTS.memory]: memory,
      [IMPORTS.shouldInterrupt]: () => this.fuel < 0,
      [IMPORTS.growMemory]: () => {
        throw new GuestError(TOO_MUCH_MEMORY);
      },
      [IMPORTS.callHost]: (_context: number, _this: Value, count: number, args: Value, id: number) =>
        this.onCall(id, args, count),
    };
    const { exports } = new WebAssembly.Instance(module, { a: imports });
    const named = Object.entries(EXPORTS).map(([name, short]) => [name, exports[short]]);
    const c = (this.c = Object.fromEntries(named) as Machine['c']);
    this.heapStart = c.stackPointer();
    this.heapEndAt = this.words.indexOf(this.heapStart);
    c.start();
    this.runtime = c.newRuntime();
    c.setStackLimit(this.runtime, GUEST_STACK_BYTES);
    c.pollForInterrupts(this.runtime);
    this.context = c.newContext(this.runtime, 0);
    this.spareMemory = c.malloc(SPARE_BYTES);
  }

  /** Below 0 the guest is interrupted at its next poll. If it takes all the spare fuel too, the meter traps. */
  get fuel(): number {
    return this.words[FUEL_ADDRESS >> 2] - SPARE_FUEL;
  }

  set fuel(left: number) {
    this.words[FUEL_ADDRESS >> 2] = left + SPARE_FUEL;
  }

  save(): Image {
    const { bytes, words, heapStart, heapEndAt } = this;
    return [bytes.slice(0, heapStart - STACK_BYTES), bytes.slice(heapStart, words[heapEndAt])];
  }

  /** Starts from an image, so nothing that an earlier guest did or left unfreed remains. */
  run<Result>([statics, heap]: Image, fuel: number, work: () => Result): Result {
    this.bytes.set(statics);
    this.bytes.set(heap, this.heapStart);
    this.c.setStackPointer(this.heapStart);
    this.fuel = fuel;
    try {
      const result = work();
      if (this.fuel < 0) throw new GuestError(TOO_MUCH_WORK);
      return result;
    } catch (error) {
      const { message, trace = '' } = error as Partial<GuestError>;
      // Text that is nested thousands deep can fill the host's stack first, and each browser has its own words for that.
      const isTooDeep = /^(SyntaxError: |InternalError: )?stack overflow$|call stack|recursion$/.test(
        message!,
      );
      const cause = this.fuel < 0 ? TOO_MUCH_WORK : isTooDeep ? TOO_DEEP : message!;
      throw new GuestError(cause, trace || this.traceOfStopped());
    }
  }

  /** Gives a module's exports. It can import those that were evaluated before it, by their names. */
  evaluateModule(name: string, code: string): Value {
    const text = new TextEncoder().encode(code);
    return this.checked(this.c.evaluate(this.context, this.text(text), text.length, this.text(name), 0, 1));
  }

  call(owner: Value, name: string, ...args: Value[]): Value {
    const { c, context } = this;
    const list = c.malloc(4 * args.length + 4);
    this.words.set(args, list >> 2);
    const callee = c.get(context, owner, this.toGuest(name));
    return this.checked(c.call(context, callee, owner, args.length, list));
  }

  hostFunction(name: string, id: number): Value {
    return this.c.newFunction(this.context, this.text(name), 0, 0, id);
  }

  /** An ArrayBuffer for the guest, and its address in `buffer`. It holds whatever was there before. */
  share(byteCount: number): [Value, address: number] {
    if (byteCount > MOD_LIMITS.memoryBytes) throw new GuestError(TOO_MUCH_MEMORY);
    const address = this.c.malloc(byteCount);
    return [this.c.newBuffer(this.context, address, byteCount), address];
  }

  /** What `onCall` returns to make the guest's call throw. */
  throwing(error: Value): Value {
    return this.c.throwValue(this.context, error);
  }

  copy(value: Value): Value {
    return this.c.copy(this.context, value);
  }

  isObject(value: Value): boolean {
    return this.words[(value >> 2) + 1] === TAG.object;
  }

  /** An object comes as its JSON would. */
  toHost(value: Value): unknown {
    const { c, context, words } = this;
    const tag = words[(value >> 2) + 1];
    if (tag === TAG.int) return words[value >> 2];
    if (tag === TAG.undefined) return undefined;
    if (tag === TAG.null) return null;
    if (tag === TAG.string || tag === TAG.rope) return this.takeText(c.textOf(context, value));
    // A fraction uses both words, and no tag is as far from 0 as its second.
    if (tag < -9 || tag > 7) return c.numberOf(context, value);
    const json = this.takeText(c.jsonOf(context, value));
    try {
      return JSON.parse(json);
    } catch {
      return {};
    }
  }

  /** Takes plain data. */
  toGuest(data: unknown): Value {
    const { c, context } = this;
    if (typeof data === 'number')
      return data === (data | 0) ? this.cell(TAG.int, data) : c.newNumber(context, data);
    if (data === null) return this.cell(TAG.null, 0);
    if (data === undefined) return this.cell(TAG.undefined, 0);
    if (typeof data === 'boolean') return this.cell(TAG.boolean, Number(data));
    if (typeof data !== 'string') return this.collection(data);
    const text = this.text(data);
    const value = c.newString(context, text);
    c.free(text);
    return value;
  }

  private collection(data: object): Value {
    const { c, context } = this;
    const owner = Array.isArray(data) ? c.newArray(context) : c.newObject(context);
    const put = (item: unknown, name: number | string): void => {
      const key = this.toGuest(name);
      const value = this.toGuest(item);
      c.set(context, owner, key, value);
      c.release(context, key);
      c.release(context, value);
      this.fuel -= ITEM_FUEL;
    };
    if (Array.isArray(data)) data.forEach(put);
    else for (const [name, item] of Object.entries(data)) put(item, name);
    return owner;
  }

  private cell(tag: number, content: number): Value {
    const value = this.c.malloc(8);
    this.words[value >> 2] = content;
    this.words[(value >> 2) + 1] = tag;
    return value;
  }

  private text(text: string | Uint8Array): number {
    const encoded = typeof text === 'string' ? new TextEncoder().encode(text) : text;
    const address = this.c.malloc(encoded.length + 1);
    this.bytes.set(encoded, address);
    this.bytes[address + encoded.length] = 0;
    return address;
  }

  private takeText(address: number): string {
    let end = address;
    while (this.bytes[end] !== 0 && end - address < LONGEST_TEXT) end++;
    const text = this.decoder.decode(this.bytes.subarray(address, end));
    this.c.releaseText(this.context, address);
    return text;
  }

  private checked(result: Value): Value {
    if (this.words[(result >> 2) + 1] !== TAG.exception) return result;
    const thrown = this.toHost(this.c.exceptionOf(this.context, result));
    const { name, message, stack } = Object(thrown) as Record<string, unknown>;
    const kind = typeof name === 'string' && name !== 'Error' ? `${name}: ` : '';
    const words = typeof thrown === 'string' ? thrown : `It threw ${JSON.stringify(thrown)}.`;
    throw new GuestError(
      typeof message === 'string' ? kind + message : words,
      typeof stack === 'string' ? stack : '',
    );
  }

  /** A guest that was stopped in the middle of a built-in has thrown nothing, but its calls are still on the stack. */
  private traceOfStopped(): string {
    try {
      this.fuel = SPARE_FUEL;
      this.c.free(this.spareMemory);
      this.c.setStackLimit(this.runtime, 2 * GUEST_STACK_BYTES);
      const code = 'null.x';
      this.checked(this.c.evaluate(this.context, this.text(code), code.length, this.text(''), 0, 0));
    } catch (error) {
      if (error instanceof GuestError) return error.trace;
    }
    return '';
  }
}
