/**
 * A world as one system in the machine sees it. The components are copied in and out, and the calls are the engine's
 * own. Entities are numbered afresh in reading order, so not even a careless mod depends on how the run got here.
 */
import {
  COMPONENTS,
  columnsOf,
  namesOf,
  unmetRange,
  type Calls,
  type Column,
  type DeclaredColumn,
  type World,
} from '../../systems/index.ts';
import type { Machine, Value } from './machine.ts';

interface SharedColumn extends DeclaredColumn {
  readonly host: Column;
  readonly guest: Column;
}

/** The guest's arguments are unchecked, as are those of any program without types. The engine's calls check them. */
type Answer = (a: never, b: never, c: never, d: never) => unknown;
type CallName = {
  [Name in keyof Calls]: Calls[Name] extends (...args: never) => unknown ? Name : never;
}[keyof Calls];
export type Answers = Record<Exclude<CallName, 'defineMod' | 'turned'>, Answer>;

const POSITION = columnsOf({ Position: COMPONENTS.Position });
/** The fuel for a call that changes the field. */
const CHANGE_FUEL = 200;
const NO_ENTITY = -1;

export class GuestWorld {
  /** The last two arguments of the driver's `run`. */
  readonly handed: Value[];
  private readonly columns: SharedColumn[];
  /** The world's entity for each of the guest's, and the reverse. */
  private readonly entities: number[];
  private readonly numbers: Int32Array;
  private readonly killed = new Set<number>();

  constructor(
    private readonly machine: Machine,
    private readonly world: World,
    private readonly calls: Calls,
  ) {
    const { field, rulebook, generation, rules, edges, off } = world;
    const entities = (this.entities = [NO_ENTITY].concat(calls.living(world)));
    this.numbers = new Int32Array(world.newborn.length);
    for (let number = 1; number < entities.length; number++) this.numbers[entities[number]] = number;

    // With room for a spawn on every site, and a multiple of 8 so that every column is aligned.
    const length = 8 * Math.ceil((entities.length + field.size ** 2) / 8);
    const declared = [...POSITION, ...rulebook.columns];
    let byteCount = 0;
    const columns = declared.map(({ component, key, type }) => {
      const offset = byteCount;
      byteCount += length * new type(0).BYTES_PER_ELEMENT;
      return [component, key, type.name, offset] as const;
    });
    const [buffer, address] = machine.share(byteCount);
    this.columns = declared.map((column, at) => {
      const host = (world.components as Record<string, Record<string, Column>>)[column.component][column.key];
      const guest = Reflect.construct(column.type, [
        machine.buffer,
        address + columns[at][3],
        length,
      ]) as Column;
      guest.fill(column.initial);
      for (let number = 1; number < entities.length; number++) guest[number] = host[entities[number]];
      return { ...column, host, guest };
    });
    const seen = { generation, rules, edges, mods: namesOf(world.mods), off, field: { size: field.size } };
    this.handed = [machine.toGuest(JSON.stringify({ ...seen, columns, length })), buffer];
  }

  /** Throws for a value that the engine could not play or a save could not hold. The Step is then taken back. */
  writeBack(): void {
    const { entities, killed } = this;
    for (const column of this.columns) {
      const { host, guest, component, key } = column;
      const isChecked = Object.hasOwn(COMPONENTS, component);
      for (let number = 1; number < entities.length; number++) {
        const value = guest[number];
        if (Object.is(value, host[entities[number]]) || killed.has(number)) continue;
        const range = (isChecked || !Number.isFinite(value)) && unmetRange(column, value);
        if (range) throw new RangeError(`${component}.${key} must be ${range}, not ${value}.`);
        host[entities[number]] = value;
      }
    }
  }

  answers(): Answers {
    const { machine, world, calls, entities, numbers } = this;
    const entityOf = (number: unknown): number =>
      (typeof number === 'number' ? entities[number] : undefined) ?? NO_ENTITY;
    const numberOf = (entity: number | null): number | null => entity && numbers[entity];
    const scanning = <Result>(result: Result): Result => ((machine.fuel -= world.field.words), result);
    return {
      living: () => scanning(calls.living(world).map(numberOf)),
      isAlive: (number) => calls.isAlive(world, entityOf(number)),
      entityAt: (x, y) => numberOf(calls.entityAt(world, x, y)),
      neighborAt: (x, y, direction) => numberOf(calls.neighborAt(world, x, y, direction)),
      neighborsOf: (x, y) => calls.neighborsOf(world, x, y).map(numberOf),
      random: (x, y, n) => calls.random(world, x, y, n),
      countAt: (x, y) => calls.countAt(world, x, y),
      bodyOf: (number) => calls.bodyOf(world, entityOf(number)),
      comingBirths: () => scanning(calls.comingBirths(world)),
      journalOf: () => scanning(calls.journalOf(world)),
      exempt: (number, reason) => calls.exempt(world, entityOf(number), reason),
      steer: (number, direction, reason) => calls.steer(world, entityOf(number), direction, reason),
      spare: (number, reason) => calls.spare(world, entityOf(number), reason),
      preventBirth: (x, y, reason) => calls.preventBirth(world, x, y, reason),
      kill: (number, reason) => {
        calls.kill(world, entityOf(number), reason);
        this.killed.add(number);
        this.show(number, this.columns);
      },
      move: (number, x, y, reason) => {
        calls.move(world, entityOf(number), x, y, reason);
        this.show(number, this.columns.slice(0, POSITION.length));
      },
      spawn: (x, y, traits, reason) => {
        if (entities.length === this.columns[0].guest.length)
          throw new RangeError('A system can spawn only as often as the field has sites.');
        const entity = calls.spawn(world, x, y, traits, reason);
        numbers[entity] = entities.push(entity) - 1;
        this.show(numbers[entity], this.columns);
        return numbers[entity];
      },
    };
  }

  /** Passes on what a call has done to an organism. */
  private show(number: number, columns: readonly SharedColumn[]): void {
    this.machine.fuel -= CHANGE_FUEL;
    for (const { host, guest } of columns) guest[number] = host[this.entities[number]];
  }
}
