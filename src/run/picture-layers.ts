/** The layers of a picture that take more than a copy of the engine's planes. */
import { decide } from '../../systems/step.ts';
import type { Heading } from '../../systems/world/compass.ts';
import { copyWithBorder, createPlane, neighborOf } from '../../systems/world/field.ts';
import { planeOfGroup } from '../../systems/world/groups.ts';
import type { Marks } from '../../systems/world/marks.ts';
import { CONTESTED, EDGE, OCCUPIED } from '../../systems/world/outcomes.ts';
import {
  add,
  aheadOf,
  firstSite,
  numberAt,
  spreadDigit,
  withoutFirst,
  type Digits,
  type Plane,
} from '../../systems/world/planes.ts';
import type { World } from '../../systems/world/world.ts';

/** Added to a heading in a picture's compasses. Neither is, while the interval holds every compass still. */
export const CLOCKWISE = 8;
export const COUNTER_CLOCKWISE = 16;

/** A body this large gains or loses members in most Steps, so only its rough size decides its shade. */
const LARGE_BODY = 128;

export function compassesOf({ field, rules, organisms }: World): Uint8Array {
  const { occupied, index, Heading, Sense } = organisms;
  const bySense = rules.interval > 0 ? [COUNTER_CLOCKWISE, 0, CLOCKWISE] : [0, 0, 0];
  const compasses = new Uint8Array(field.slots);
  for (let word = 0; word < occupied.length; word++) {
    for (let bits = occupied[word]; bits !== 0; bits = withoutFirst(bits)) {
      const site = firstSite(word, bits);
      compasses[site] = Heading.value[index[site]] | bySense[Sense.value[index[site]] + 1];
    }
  }
  return compasses;
}

/** A body has no identity, so its shade comes from what a move leaves alone: its size and its senses. */
export function bodyShadesOf(world: World): Uint8Array {
  const { index, Sense } = world.organisms;
  const { count } = decide(world).bodies;
  const [sizes, clockwise] = [new Int32Array(count), new Int32Array(count)];
  forEachMember(world, (site, body) => {
    sizes[body]++;
    clockwise[body] += (Sense.value[index[site]] + 1) >> 1;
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
  copyWithBorder(field, 'torus', marks.recovering, bordered);
  collect(OCCUPIED, bordered);
  copyWithBorder(field, 'torus', marks.disputed, bordered);
  collect(CONTESTED, bordered);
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
  const { count, word, bits, group } = decide(world).bodies.pieces;
  for (let piece = 0; piece < count; piece++) {
    for (let rest = bits[piece]; rest !== 0; rest = withoutFirst(rest))
      visit(firstSite(word[piece], rest), group[piece]);
  }
}
