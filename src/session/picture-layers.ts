/** The layers of a picture that take more than a copy of the engine's planes. */
import {
  add,
  aheadOf,
  CONTESTED,
  createPlane,
  decide,
  EDGE,
  firstSite,
  forEachInGroups,
  forEachSite,
  neighborOf,
  numberAt,
  OCCUPIED,
  planeOfGroup,
  spreadDigit,
  startSite,
  withBorder,
  without,
  withoutFirst,
  type Digits,
  type Heading,
  type Marks,
  type Plane,
  type World,
} from '../../systems/index.ts';
import { compassOf, type FieldValues } from './picture.ts';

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
export function fieldValuesOf({ field, index, rulebook, columns }: World, name?: string): FieldValues | null {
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

/** What stops the bodies of `members`: occupied or disputed targets, or their own sites against an edge. */
export function obstaclesOf({ field }: World, marks: Marks, members: Plane): Plane {
  const [obstacles, bordered] = [createPlane(field), createPlane(field)];
  const collect = (outcome: number, inTheWay: Plane): void => {
    const stopped = marks.outcomes[outcome];
    for (let word = 0; word < members.length; word++) {
      for (let rest = members[word] & stopped[word]; rest !== 0;) {
        const direction = numberAt(marks.directions, firstSite(word, rest));
        const alike = rest & sitesWith(marks.directions, word, direction);
        const facing = alike & aheadOf(inTheWay, word, field.offsets[direction]);
        for (let bits = facing; bits !== 0; bits = withoutFirst(bits)) {
          const site = firstSite(word, bits);
          add(obstacles, outcome === EDGE ? site : neighborOf(field, 'torus', site, direction));
        }
        rest ^= alike;
      }
    }
  };
  collect(EDGE, field.outside);
  // Always by way of the torus: a body that faced a closed edge was stopped by that first.
  collect(OCCUPIED, withBorder(field, 'torus', without(marks.alive, marks.members), bordered));
  collect(CONTESTED, withBorder(field, 'torus', marks.disputed, bordered));
  return obstacles;
}

function sitesWith(digits: Digits, word: number, direction: Heading): number {
  return ~(
    (digits[0][word] ^ spreadDigit(direction, 0)) |
    (digits[1][word] ^ spreadDigit(direction, 1)) |
    (digits[2][word] ^ spreadDigit(direction, 2))
  );
}

function forEachMember(world: World, visit: (site: number, body: number) => void): void {
  const { bodies, journal } = decide(world);
  forEachInGroups(bodies.pieces, (site, body) => visit(startSite(journal, site), body));
}
