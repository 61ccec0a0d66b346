/** The layers of a picture that take more than a copy of the engine's planes. */
import {
  decide,
  forEachInGroups,
  forEachSite,
  planeOfGroup,
  startSite,
  type Plane,
  type World,
} from '../../systems/index.ts';
import { compassOf, type ColumnValues } from './picture.ts';

/** A body this large gains or loses members in most Steps, so only its rough size decides its shade. */
const LARGE_BODY = 128;

export function compassesOf({ field, rules, index, components }: World): Uint8Array {
  const { Heading, Sense } = components;
  const { occupied, entities } = index;
  const compasses = new Uint8Array(field.slots);
  forEachSite(occupied, (site) => {
    compasses[site] = compassOf(Heading.value[entities[site]], Sense.value[entities[site]], rules);
  });
  return compasses;
}

/** `null` if the rulebook has no such column. */
export function columnValuesOf(
  { field, index, rulebook, columns }: World,
  name?: string,
): ColumnValues | null {
  const column = rulebook.columns.find((each) => each.name === name);
  if (!column) return null;
  const [values, bySite] = [columns[column.name], new column.type(field.slots)];
  let [lowest, highest] = [Infinity, -Infinity];
  forEachSite(index.occupied, (site) => {
    const value = (bySite[site] = values[index.entities[site]]);
    if (!Number.isFinite(value)) return;
    if (value < lowest) lowest = value;
    if (value > highest) highest = value;
  });
  if (lowest > highest) lowest = highest = column.initial;
  return { name: column.name, isWhole: column.isWhole, oneOf: column.oneOf, bySite, lowest, highest };
}

/** A body has no identity, so its shade comes from what a move leaves alone: its size and its senses. */
export function bodyShadesOf(world: World): Uint8Array {
  const { Sense } = world.components;
  const { entities } = world.index;
  const { count } = decide(world).bodies;
  const [sizes, clockwise] = [new Int32Array(count), new Int32Array(count)];
  forEachMember(world, (site, body) => {
    sizes[body]++;
    clockwise[body] += (Sense.value[entities[site]] + 1) >> 1;
  });
  const shadeOfBody = sizes.map((size, body) =>
    size < LARGE_BODY ? 3 * size + clockwise[body] : Math.clz32(size),
  );
  const shades = new Uint8Array(world.field.slots);
  forEachMember(world, (site, body) => (shades[site] = shadeOfBody[body]));
  return shades;
}

export function bodyPlane(world: World, body: number): Plane {
  return planeOfGroup(world.field, decide(world).bodies.pieces, body);
}

function forEachMember(world: World, visit: (site: number, body: number) => void): void {
  const { bodies, journal } = decide(world);
  forEachInGroups(bodies.pieces, (site, body) => visit(startSite(journal, site), body));
}
