/** Where the components' values are kept: one typed array for each field, indexed by entity. */
import { addComponent, observe, onRemove, registerComponent, removeComponent } from 'bitecs';
import {
  COMPONENTS,
  type Column,
  type ComponentsOf,
  type Declarations,
  type DeclaredColumn,
} from '../components.ts';
import type { Field } from '../grid/field.ts';
import type { Rulebook } from '../rulebook.ts';
import { listEntities } from './position-index.ts';
import type { World } from './world.ts';

type Component = Record<string, Column>;

interface PositionArrays {
  readonly x: Uint16Array;
  readonly y: Uint16Array;
  /** Whether anything but the engine has ever asked for the Position arrays, and so may have written to them. */
  isShared: boolean;
  /** Copies of Position from when it last agreed with the index. They are valid until the index takes in an organism. */
  readonly agreed: { x: Uint16Array; y: Uint16Array; holds: boolean };
}

export interface Columns<Own extends Declarations = {}> {
  components: ComponentsOf<typeof COMPONENTS> & ComponentsOf<Own>;
  /** The same arrays, Position's aside, by the names of the rulebook's columns. */
  columns: Readonly<Record<string, Column>>;
  position: PositionArrays;
  /** Every component that the world has had. bitecs never forgets one, so a mod that comes back is given its old one. */
  componentsEver: Map<string, Component>;
}

/** Room for a program's own entities, which are numbered along with the organisms. */
export const OTHER_ENTITIES = 1024;

/** Position alone, until `declareComponents` adds the rest. */
export function createColumns(field: Field): Columns {
  // Every site may have both a newborn and a dead organism whose number is not yet free.
  const length = 1 + 2 * field.size ** 2 + OTHER_ENTITIES;
  const position = {
    x: new COMPONENTS.Position.x.type(length),
    y: new COMPONENTS.Position.y.type(length),
    isShared: false,
    agreed: { x: new Uint16Array(), y: new Uint16Array(), holds: false },
  };
  // Checking every Position against the index takes time, so it waits until someone could have written one.
  const share = (axis: 'x' | 'y'): Uint16Array => ((position.isShared = true), position[axis]);
  const Position = {
    get x() {
      return share('x');
    },
    get y() {
      return share('y');
    },
  };
  const components = { Position } as Columns['components'];
  return { components, columns: {}, position, componentsEver: new Map([['Position', Position]]) };
}

/** Gives every organism the components of a rulebook. A field keeps its values if the same mod, in any version, had it. */
export function declareComponents(world: World, rulebook: Rulebook): void {
  const { components: declared, columns } = rulebook;
  const before: Record<string, Component> = world.components;
  const stays = (name: string): boolean =>
    Object.hasOwn(before, name) && world.rulebook.components[name] === declared[name];
  const living = listEntities(world.index);
  const inherited = new Map<string, Component>();

  for (const [name, component] of Object.entries(before)) {
    if (stays(name)) continue;
    if (ownerOf(name, world.rulebook) === ownerOf(name, rulebook)) inherited.set(name, { ...component });
    for (const entity of living) removeComponent(world, entity, component);
    for (const key of Object.keys(component)) delete component[key];
  }
  const components: Record<string, Component> = {};
  for (const name of Object.keys(declared)) {
    const component = (components[name] = world.componentsEver.get(name) ?? {});
    if (stays(name)) continue;
    if (!world.componentsEver.has(name)) register(world, name, component);
    world.componentsEver.set(name, component);
    columns.forEach((column, at) => {
      if (column.component !== name) return;
      const values = (component[column.key] = createColumn(column, world.position.x.length, at));
      const earlier = inherited.get(name)?.[column.key];
      if (earlier) for (const entity of living) values[entity] = earlier[entity];
    });
    for (const entity of living) addComponent(world, entity, component);
  }
  world.components = components as World['components'];
  world.columns = Object.fromEntries(
    columns.map(({ name, component, key }) => [name, components[component][key]]),
  );
}

function ownerOf(component: string, { mods }: Rulebook): string | undefined {
  return mods.find(({ components = {} }) => Object.hasOwn(components, component))?.name;
}

function register(world: World, name: string, component: Component): void {
  registerComponent(world, component);
  if (Object.hasOwn(COMPONENTS, name)) return;
  // The entity is only noted here. `refreshIndex` judges it once bitecs has finished.
  observe(world, onRemove(component), (entity) => {
    if (world.running?.mod && world.unfinishedRecycling === 0) world.stripped.push(entity);
  });
}

/**
 * Each column starts at a different offset in its buffer, or a loop over several would make them compete for the same
 * lines of the processor's cache.
 */
function createColumn({ type, initial }: DeclaredColumn, length: number, place: number): Column {
  const offset = 320 * (place + 1);
  const values = new type(offset + length).subarray(offset);
  return initial === 0 ? values : values.fill(initial);
}
