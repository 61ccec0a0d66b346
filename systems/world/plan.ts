import { HEADINGS } from './compass.ts';
import { createPlane, type Field } from './field.ts';
import { createPieces, groupAt, type Pieces } from './groups.ts';
import { createMarks, type Marks } from './marks.ts';
import { has, type Plane, type WordList } from './planes.ts';
import { createStrips, type Strips } from './strips.ts';

/** The next Step, decided but not yet applied. Its buffers are made once, so a Step allocates nothing. */
export interface Plan {
  /** Whether it was decided for the world as it now stands. */
  current: boolean;
  marks: Marks;
  /** The words in which anything can happen. A sparse field is cheap because the rest are never visited. */
  readonly active: WordList;
  readonly bodies: Bodies;
  /** Working space, which means nothing from one system to the next. */
  readonly scratch: {
    readonly planes: readonly [Plane, Plane];
    readonly list: Int32Array;
    readonly strips: Strips;
  };
}

/** One row for each body. A row number is no identity: bodies are formed afresh at every Step. */
export interface Bodies {
  count: number;
  /** The members, as pieces whose `group` is their body's row. */
  readonly pieces: Pieces;
  /** Eight counts to a body, by heading. */
  readonly votes: Int32Array;
  readonly direction: Uint8Array;
  readonly outcome: Uint8Array;
  /** The numbers of the pieces whose bodies move. In a jam they are few. */
  readonly movers: Int32Array;
  moverCount: number;
}

export const NO_BODY = -1;

export function createPlan(field: Field): Plan {
  // Bodies do not touch, so at most one fits in each square of four sites.
  const mostBodies = Math.ceil(field.size / 2) ** 2;
  return {
    current: false,
    marks: createMarks(field),
    active: { count: 0, words: new Int32Array(field.words) },
    bodies: {
      count: 0,
      pieces: createPieces(field),
      votes: new Int32Array(mostBodies * HEADINGS),
      direction: new Uint8Array(mostBodies),
      outcome: new Uint8Array(mostBodies),
      movers: new Int32Array(field.slots / 2),
      moverCount: 0,
    },
    scratch: {
      planes: [createPlane(field), createPlane(field)],
      list: new Int32Array(field.slots),
      strips: createStrips(field),
    },
  };
}

export function bodyAt({ marks, bodies }: Plan, site: number): number {
  return has(marks.members, site) ? groupAt(bodies.pieces, site) : NO_BODY;
}

export function votesOf({ votes }: Bodies, body: number): number[] {
  return [...votes.subarray(body * HEADINGS, (body + 1) * HEADINGS)];
}
