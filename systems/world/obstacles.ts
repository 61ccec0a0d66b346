/** Reads back from a Step's marks what `arbitrate` found in the bodies' way. It decides nothing itself. */
import { HEADINGS, opposite, type Heading } from '../grid/compass.ts';
import { createPlane, neighborOf, NOWHERE, withBorder } from '../grid/field.ts';
import {
  add,
  aheadOf,
  firstSite,
  has,
  numberAt,
  spreadDigit,
  without,
  withoutFirst,
  type Digits,
  type Plane,
} from '../grid/planes.ts';
import type { Marks } from './marks.ts';
import { CONTESTED, EDGE, MOVES, OCCUPIED } from './outcomes.ts';
import type { World } from './world.ts';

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

/** How many bodies claim a site in the plan. One that is blocked outright claims nothing. */
export function countClaims({ field, edges, plan: { marks } }: World, target: number): number {
  let claims = 0;
  for (let heading = 0; heading < HEADINGS && target !== NOWHERE; heading++) {
    const from = neighborOf(field, edges, target, opposite(heading));
    if (from === NOWHERE || numberAt(marks.directions, from) !== heading) continue;
    if (has(marks.outcomes[MOVES], from) || has(marks.outcomes[CONTESTED], from)) claims++;
  }
  return claims;
}
