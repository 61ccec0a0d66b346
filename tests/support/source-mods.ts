import { readMod } from '../../src/formats/read-mod.ts';
import { loadInterpreter } from '../../src/interpreter/load.ts';
import type { SourceMod } from '../../systems/index.ts';

await loadInterpreter();

/** The line of `sourceWith`'s text on which `body` begins. */
export const BODY_LINE = 10;

/** A mod named `trial` whose one system, `act`, has this body, and has `api` for all that the engine exports. */
export function sourceWith(body: string, { place = "after: 'tick'", top = '', name = 'trial' } = {}): string {
  return `import * as api from 'shared-fever/engine';
${top}
export default api.defineMod({
  name: '${name}',
  components: { Note: { value: { type: Float64Array, trait: 'note' } } },
  rules: { from: { initial: 0, min: 0, max: 99 } },
  systems: [{ name: 'act', ${place},
    run(world: api.World) {
      const { Note, Position, Heading } = world.components; if (world.generation <= world.rules.from - 1) return;
      ${body}
    },
  }],
});
`;
}

export function modWith(...args: Parameters<typeof sourceWith>): SourceMod {
  return readMod(sourceWith(...args));
}
