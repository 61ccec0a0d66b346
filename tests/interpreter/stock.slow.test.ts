import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeLink } from '../../src/formats/link.ts';
import { openText } from '../../src/formats/open.ts';
import { readMod } from '../../src/formats/read-mod.ts';
import { writeSave } from '../../src/formats/save.ts';
import { scenarioOf } from '../../src/formats/scenario.ts';
import { Run } from '../../src/history/run.ts';
import { inspect } from '../../src/session/inspection.ts';
import { STOCK_SOURCES } from '../../src/workshop/starters.ts';
import {
  compositionAfter,
  createWorld,
  namesOf,
  step,
  takeSnapshot,
  withMod,
  type ModEntry,
} from '../../systems/index.ts';
import { fitEdit, moddedEdits, moddedSetups, runs, TINY_SIZES } from '../support/arbitraries.ts';
import '../support/source-mods.ts';
import { allPoints } from '../support/state.ts';
import { unruly } from '../support/unruly-mod.ts';

const SIZES = [...TINY_SIZES, 31];
const FROM_SOURCE = Object.fromEntries(
  Object.entries(STOCK_SOURCES).map(([name, text]) => [name, readMod(text)]),
);

const turns = fc.oneof(
  { arbitrary: fc.record({ steps: fc.integer({ min: -6, max: 9 }) }), weight: 4 },
  { arbitrary: fc.record({ edit: moddedEdits(SIZES) }), weight: 2 },
  fc.record({ reopen: fc.constantFrom(writeSave, writeLink) }),
);

function withSources<Part extends object>(part: Part): Part {
  return 'mods' in part
    ? { ...part, mods: namesOf(part.mods as ModEntry[]).map((name) => FROM_SOURCE[name]) }
    : part;
}

function stateOf({ world }: Pick<Run, 'world'>) {
  const { setup, ...rest } = takeSnapshot(world);
  return { ...rest, mods: namesOf(setup.mods), off: setup.off, rules: { ...setup.rules } };
}

test.each(Object.keys(STOCK_SOURCES))(
  '%s is the same from its source, through edits, rewinds and saves',
  (name) => {
    let effects = 0;
    const property = fc.property(
      moddedSetups(SIZES),
      fc.array(turns, { minLength: 8, maxLength: 16 }),
      (start, script) => {
        const setup = { ...start, ...compositionAfter(start, { mods: withMod(start.mods, name) }) };
        let pair = [setup, withSources(setup)].map((each) => new Run({ scenario: scenarioOf(each) }));
        for (const turn of [{ steps: 0 }, { steps: 3 }, ...script]) {
          const edit = 'edit' in turn && fitEdit(pair[0].world, turn.edit);
          pair = pair.map((run, at) => {
            if ('steps' in turn) run.seek(run.generation + turn.steps);
            if (edit) run.edit(at === 0 ? edit : withSources(edit));
            const next =
              'reopen' in turn
                ? new Run(openText(turn.reopen(run.record()) ?? writeSave(run.record())).recording)
                : run;
            next.settle();
            return next;
          });
          deepStrictEqual(stateOf(pair[1]), stateOf(pair[0]));
          const { before = [], rulings = [], after = [] } = pair[1].world.lastStep ?? {};
          effects += [...before, ...rulings, ...after].filter(({ mod }) => mod === name).length;
        }
        const [native, interpreted] = pair.map(({ world }) =>
          allPoints(world.field.size).map((point) => inspect(world, point)),
        );
        deepStrictEqual(interpreted, native);
        // This one only writes a component, so its work is in no journal.
        if (name === 'bounce') effects += native.filter((found) => found.body?.outcome === 'edge').length;
      },
    );
    fc.assert(property, runs(40));
    expect(effects).toBeGreaterThan(0);
  },
);

test('a mod that makes every call, at every time, is the same from its source', () => {
  const source = readFileSync('tests/support/unruly-mod.ts', 'utf8')
    .replace('../../src/library/engine.ts', 'shared-fever/engine')
    .replace('export const unruly =', 'export default');
  const property = fc.property(moddedSetups(SIZES), (setup) => {
    const worlds = [unruly.name, readMod(source)].map((mod) =>
      createWorld({ ...setup, mods: [...setup.mods, mod], ownMods: [unruly] }),
    );
    for (let steps = 0; steps < 12; steps++) {
      for (const world of worlds) step(world);
      deepStrictEqual(stateOf({ world: worlds[1] }), stateOf({ world: worlds[0] }));
    }
  });
  fc.assert(property, runs(60));
});
