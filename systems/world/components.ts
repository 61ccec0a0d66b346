import { QUAD, quadOf } from './quads.ts';

/** What an organism is made of. Each array is indexed by entity, and each world owns its own. */
export interface Components {
  readonly Heading: { readonly value: Uint8Array };
  readonly Sense: { readonly value: Int8Array };
  readonly Clocks: {
    /** Steps since the compass last turned. */
    readonly turn: Uint8Array;
    /** Vulnerable Steps left. */
    readonly break: Uint8Array;
    /** 1 between a birth in `commit` and the `tick` that it sits out. */
    readonly newborn: Uint8Array;
  };
  /** Protected Steps left. The healthy carry it too, at 0: adding and removing it would cost a Step dearly. */
  readonly Infection: { readonly left: Uint8Array };
}

export function createComponents(organisms: number): Components {
  // bitecs numbers entities from 1, and `tick` reads whole quads.
  const length = (quadOf(organisms) + 1) * QUAD;
  return {
    Heading: { value: new Uint8Array(length) },
    Sense: { value: new Int8Array(length) },
    Clocks: { turn: new Uint8Array(length), break: new Uint8Array(length), newborn: new Uint8Array(length) },
    Infection: { left: new Uint8Array(length) },
  };
}
