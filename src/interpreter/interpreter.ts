/** Runs a mod's source, which may be anyone's. This file and all that it imports load only when a run has such a mod. */
import { dequal } from 'dequal';
import type { Calls, Interpreter, SourceMod, World } from '../../systems/index.ts';
import { MOD_LIMITS } from '../formats/limits.ts';
import { shortened } from '../formats/quote.ts';
import { compiled } from './compile.ts';
import { GuestWorld, type Answers } from './guest-world.ts';
import { checkEntities, hinted } from './hints.ts';
import { Machine, type GuestError, type Image, type Value } from './machine.ts';
import { BITECS, DRIVER, ENGINE, engineModule } from './prelude.ts';

/** A source whose top level has been run. Every call of a system starts from this image again. */
interface Loaded {
  readonly code: string;
  readonly image: Image;
  /** Both as the guest told them, and so unchecked. */
  readonly declared: unknown;
  readonly lines: unknown;
}

const FILE = 'mod.ts';
const LINE_IN_TRACE = /\bmod\.ts:(\d+)/;
const LONGEST_MESSAGE = 400;
const MOST_LOADED = 2 * MOD_LIMITS.mods;
/** The fuel for a call to the host, and for one that throws. */
const [CALL_FUEL, THROW_FUEL] = [20, 2000];
const NO_WEBASSEMBLY =
  'A mod with its own code needs WebAssembly, which is not allowed here. ' +
  "A page's content policy allows it with 'wasm-unsafe-eval'.";

export class QuickJs implements Interpreter {
  private readonly machine = startMachine();
  private readonly callNames: string[];
  private readonly blank: Image;
  private driver!: Value;
  private readonly loaded = new Map<string, Loaded>();
  private readonly honest = new WeakSet<SourceMod>();
  /** Of the system that is running. */
  private answers: Answer[] = [];
  private readonly bodies = new Map<unknown, Value>();

  /** The calls are handed in, since a worker loads this as a script of its own, which must not bring a second engine. */
  constructor(private readonly calls: Calls) {
    const { machine } = this;
    const { defineMod: _, ...offered } = calls;
    const constants = Object.entries(offered).filter(([, value]) => typeof value !== 'function');
    this.callNames = Object.keys(offered).filter((name) => !constants.some(([other]) => other === name));
    machine.onCall = (id, args, count) => this.answer(id - 1, args, count);
    this.blank = machine.run(machine.save(), MOD_LIMITS.work, () => {
      this.driver = machine.evaluateModule('driver', DRIVER);
      for (const [at, name] of this.callNames.entries())
        machine.call(this.driver, 'offer', machine.toGuest(name), machine.hostFunction(name, at + 1));
      machine.evaluateModule(ENGINE, engineModule(this.callNames, Object.fromEntries(constants)));
      machine.evaluateModule('bitecs', BITECS);
      return machine.save();
    });
  }

  declarationsOf(source: string): unknown {
    const { declared, code } = this.load(source);
    checkEntities(code);
    return declared;
  }

  run(mod: SourceMod, system: number, world: World): void {
    const { machine } = this;
    const limit = workLimitOf(world);
    this.enter(mod, system, limit - world.plan.sourceWork, () => {
      const guest = new GuestWorld(machine, world, this.calls);
      this.offer(guest.answers());
      machine.call(this.driver, 'run', machine.toGuest(system), ...guest.handed);
      guest.writeBack();
    });
    world.plan.sourceWork = limit - machine.fuel;
  }

  /** What a measure writes is dropped, so that looking at a run cannot change it. */
  measure(mod: SourceMod, name: string, world: World): unknown {
    const { machine } = this;
    return this.enter(mod, null, workLimitOf(world), () => {
      const guest = new GuestWorld(machine, world, this.calls);
      this.offer({ ...guest.answers(), kill: refuseChange, spawn: refuseChange, move: refuseChange });
      return machine.toHost(machine.call(this.driver, 'measure', machine.toGuest(name), ...guest.handed));
    });
  }

  /** Does `work` in the source as it was loaded. */
  private enter<Result>(mod: SourceMod, system: number | null, fuel: number, work: () => Result): Result {
    const { source, ...carried } = mod;
    const { image, declared, lines } = this.load(source);
    if (!this.honest.has(mod) && !dequal(carried, declared))
      throw new Error('Its source does not declare what this run says that it does. Apply the source again.');
    this.honest.add(mod);
    try {
      return this.machine.run(image, fuel, work);
    } catch (error) {
      const line = Array.isArray(lines) && system !== null ? lines[system] : null;
      throw hinted(placed(error, source, line), this.calls, mod.components);
    } finally {
      this.answers = [];
      this.bodies.clear();
    }
  }

  private offer(answers: Answers): void {
    this.answers = this.callNames.map((name) => answers[name as keyof Answers] as Answer);
  }

  private load(source: string): Loaded {
    const { machine, loaded } = this;
    const known = loaded.get(source);
    if (known) return known;
    if (loaded.size >= MOST_LOADED) loaded.clear();
    try {
      const code = compiled(source);
      const made = machine.run(this.blank, MOD_LIMITS.work, (): Loaded => {
        const told = machine.toHost(machine.call(this.driver, 'declare', machine.evaluateModule(FILE, code)));
        const { declared, lines } = Object(JSON.parse(told as string)) as Loaded;
        return { code, image: machine.save(), declared, lines };
      });
      if (made.image[1].length > MOD_LIMITS.keptBytes)
        throw new Error(`Outside its systems it keeps more than ${MOD_LIMITS.keptBytes / 2 ** 20} MB.`);
      loaded.set(source, made);
      return made;
    } catch (error) {
      throw (
        this.unknownImport(error as Error, source) ??
        hinted(placed(error, source, (error as { line?: number }).line), this.calls)
      );
    }
  }

  private answer(at: number, args: Value, count: number): Value {
    const { machine } = this;
    const name = this.callNames[at];
    const first = count > 0 && name === 'turned' ? machine.toHost(args) : undefined;
    const a = count > 1 ? machine.toHost(args + 8) : undefined;
    const b = count > 2 ? machine.toHost(args + 16) : undefined;
    const c = count > 3 ? machine.toHost(args + 24) : undefined;
    const d = count > 4 ? machine.toHost(args + 32) : undefined;
    machine.fuel -= CALL_FUEL;
    if (name === 'turned') return machine.toGuest(this.calls.turned(first as number, a as number));
    let result: unknown;
    try {
      if (count === 0 || !machine.isObject(args)) throw new TypeError(`${name} takes world first.`);
      if (this.answers.length === 0) throw new Error(`${name} belongs in a system's run.`);
      result = this.answers[at](a, b, c, d);
    } catch (error) {
      machine.fuel -= THROW_FUEL;
      const { name: kind, message } = error as Error;
      const words = message.replace(/^Entity \S+/, () => `Entity ${JSON.stringify(a)}`);
      return machine.throwing(
        machine.call(this.driver, 'failure', machine.toGuest(kind), machine.toGuest(words)),
      );
    }
    if (name !== 'bodyOf' || result === null) return machine.toGuest(result);
    // Members of one body are given the same object.
    if (!this.bodies.has(result)) this.bodies.set(result, machine.toGuest(result));
    return machine.copy(this.bodies.get(result)!);
  }

  /** QuickJS gives these no line. */
  private unknownImport({ message }: Error, source: string): Error | null {
    const [, module] = /^ReferenceError: could not load module '(.*)'$/.exec(message) ?? [];
    const [, name] = /^SyntaxError: Could not find export '(.*)' in module/.exec(message) ?? [];
    if (module === undefined && name === undefined) return null;
    const offered = `A mod can import query from bitecs, and from ${ENGINE} the directions and defineMod, ${this.callNames.join(', ')}.`;
    const code = source.replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, (comment) => comment.replace(/./g, ' '));
    const places = module === undefined ? [name] : [`${module}'`, `${module}"`];
    const line = code.split('\n').findIndex((text) => places.some((place) => text.includes(place))) + 1;
    return placed(new Error(`There is no ${module ?? name} to import. ${offered}`), source, line);
  }
}

type Answer = (...args: unknown[]) => unknown;

function workLimitOf({ field }: World): number {
  return MOD_LIMITS.work + MOD_LIMITS.workPerSite * field.size ** 2;
}

function refuseChange(): never {
  throw new Error('A measure only looks: kill, spawn and move belong in a system.');
}

function startMachine(): Machine {
  try {
    return new Machine();
  } catch (error) {
    throw error instanceof RangeError ? error : new Error(NO_WEBASSEMBLY, { cause: error });
  }
}

/** With the innermost line of the source that its trace has, or else `otherwise`. The guest may have written either. */
function placed(error: unknown, source: string, otherwise: unknown): Error {
  const { message, trace = '' } = error as Partial<GuestError>;
  const isLine = (line: unknown): boolean =>
    Number.isInteger(line) && (line as number) >= 1 && (line as number) <= source.split('\n').length;
  const line = [Number(LINE_IN_TRACE.exec(trace)?.[1]), otherwise].find(isLine) ?? null;
  return Object.assign(new Error(shortened(message!.replace(/[\p{C}\s]+/gu, ' '), LONGEST_MESSAGE)), {
    line,
  });
}
