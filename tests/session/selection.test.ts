import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Command } from '../../src/session/commands.ts';
import type { Frame } from '../../src/session/frame.ts';
import { selectionText } from '../../src/text/events.ts';
import { listOrganisms, type Edit, type Traits } from '../../systems/index.ts';
import type { Run } from '../../src/history/run.ts';
import { fitEdit, looseEdits, runs, setups } from '../support/arbitraries.ts';
import { createModel, editModel } from '../support/model/edits.ts';
import { decideModel, stepModel } from '../support/model/step.ts';
import { boardSetup } from '../support/board.ts';
import { command, openSession } from '../support/sessions.ts';

const STEP = { type: 'step' } as const;
const BACK = { type: 'stepBack' } as const;
const seek = (generation: number): Command => ({ type: 'seek', generation });
const select = (x: number): Command => ({ type: 'select', point: [x, 0] });
const where = ({ inspection }: Frame) => inspection && [inspection.x, inspection.organism !== null];

/** It sails east round a torus of seven for `fever` Steps, and dies in the next. */
function sailor(fever: number) {
  return openSession(boardSetup(`E*${fever} . . . . . .`, { edges: 'torus', life: 'B/S' }));
}

test('a selected organism stays selected as it moves, round the torus too', () => {
  const session = sailor(20);
  expect(where(command(session, select(0), STEP))).toEqual([1, true]);
  expect(where(command(session, seek(9)))).toEqual([2, true]);
  expect(where(command(session, seek(4)))).toEqual([4, true]);
});

test('stepping back follows it even to before it was picked', () => {
  expect(where(command(sailor(20), seek(5), select(5), BACK, BACK))).toEqual([3, true]);
});

test('a seek forward over keyframes does not lose it', () => {
  const session = sailor(250);
  expect(where(command(session, seek(200), STEP, seek(1), select(1), seek(192)))).toEqual([192 % 7, true]);
});

test('when it dies the frame says when and why, and rewinding revives it', () => {
  const session = sailor(3);
  expect(command(session, select(0), seek(9)).death).toMatchObject({
    generation: 4,
    point: [3, 0],
    evidence: { event: 'died', neighbors: 0, recovering: true },
  });
  const before = command(session, seek(2));
  expect([where(before), before.death]).toEqual([[2, true], null]);
});

test('an edit elsewhere does not make it forget its path or its death', () => {
  const paint: Command = { type: 'edit', edit: { paint: [3, 3] }, label: 'paint' };
  expect(where(command(sailor(20), select(0), seek(5), paint, seek(2)))).toEqual([2, true]);
  expect(command(sailor(3), select(0), seek(9), paint).death?.generation).toBe(4);
});

test('steering reaches it wherever it has got to, and undoing that keeps it selected', () => {
  const session = sailor(20);
  const steer: Command = { type: 'steer', traits: { heading: 7 }, cluster: false };
  expect(where(command(session, select(0), seek(5), steer, STEP, STEP))).toEqual([3, true]);
  const undone = command(session, { type: 'undo' });
  expect([where(undone), undone.inspection?.organism?.heading]).toEqual([[5, true], 3]);
  expect(where(command(session, STEP))).toEqual([6, true]);
});

test('steering a cluster sets everyone that it touches', () => {
  const session = openSession(boardSetup('N S~ W . N'));
  command(session, select(0), { type: 'steer', traits: { heading: 3 }, cluster: true });
  const headings = [0, 1, 2, 4].map((x) => command(session, select(x)).inspection?.organism?.heading);
  expect(headings).toEqual([3, 3, 3, 1]);
});

test('a turn starts from the heading of whoever is selected by then', () => {
  const session = openSession(boardSetup('N S .'));
  const turn: Command = { type: 'steer', traits: {}, cluster: false, turnBy: 1 };
  const { labels } = command(session, select(0), turn, turn, select(1), turn, select(2), turn);
  const headings = [0, 1].map((x) => command(session, select(x)).inspection?.organism?.heading);
  expect([headings, labels.undo]).toEqual([[3, 6], 'compass change']);
});

test('an erased organism is followed no further, nor is one painted in its place mistaken for it', () => {
  const edit = (made: 'paint' | 'erase'): Command => ({
    type: 'edit',
    edit: made === 'paint' ? { paint: [2, 0] } : { erase: [2, 0] },
    label: made,
  });
  const session = sailor(20);
  const erased = command(session, select(0), seek(2), edit('erase'), STEP);
  expect([where(erased), erased.death]).toEqual([[2, false], null]);
  const painted = command(session, edit('paint'));
  expect([where(painted), painted.selection]).toEqual([[2, true], 'absent']);
  expect(command(session, STEP).death).toBeNull();
});

test('placing its exact like on an organism leaves it be, and placing any other replaces it', () => {
  const kinds = [3, 4].map((heading) => {
    const session = sailor(20);
    const [there] = listOrganisms(session.run.world);
    const place = [
      { ...there, heading },
      { ...there, x: 3, y: 3 },
    ];
    const placed = command(session, select(0), { type: 'edit', edit: { place }, label: '' });
    // Picked afterwards, it is traced back through that edit.
    const traced = command(session, STEP, { type: 'select', point: [1, heading - 3] }, { type: 'undo' });
    return [placed.selection, traced.selection];
  });
  expect(kinds).toEqual([
    ['organism', 'organism'],
    ['absent', 'absent'],
  ]);
});

test('a frame says where the picked organism can be found on this branch, dead or alive', () => {
  const session = sailor(3);
  const { pick } = command(session, select(0)).picked!;
  expect(command(session, seek(9)).picked).toEqual({ pick, whereabouts: { generation: 3, point: [3, 0] } });
  const edit = [{ paint: [5, 5] }, { erase: [2, 0] }] as const;
  expect(command(session, seek(2), { type: 'edit', edit, label: '' }).picked).toEqual({
    pick,
    whereabouts: { generation: 2, point: [2, 0], isBeforeEdits: true },
  });
  expect(command(session, { type: 'select', point: [5, 5] }).picked?.pick).not.toBe(pick);
  expect(command(session, select(6)).picked).toBeNull();
});

test('a site picked while empty stays put while bodies pass, and says so', () => {
  const session = sailor(20);
  const passing = command(session, select(1), STEP);
  expect([where(passing), selectionText(passing)]).toEqual([
    [1, true],
    expect.stringContaining('Only this site'),
  ]);
  expect(where(command(session, STEP))).toEqual([1, false]);
});

test('it is found again after a rewind to long before it was picked', () => {
  expect(command(sailor(250), seek(200), select(200 % 7), seek(3))).toMatchObject({
    selection: 'organism',
    inspection: { x: 3 },
  });
});

test('a jump too long to follow leaves only a site', () => {
  const session = openSession(boardSetup('o o . . .\no o . . .', { life: 'B3/S23' }));
  expect(command(session, seek(30_000), select(0), seek(29_000)).selection).toBe('organism');
  expect(command(session, seek(1)).selection).toBe('site');
});

test("a death is still told once another organism stands on its site, and not as that one's", () => {
  const session = openSession(boardSetup('. . . o . . W*9', { life: 'B/S' }));
  expect(command(session, select(3), STEP).death?.generation).toBe(1);
  const taken = command(session, seek(3));
  expect([where(taken), taken.selection]).toEqual([[3, true], 'absent']);
  expect(selectionText(taken)).toMatch(
    /^The organism that you picked died in Step 1 at .* Another stands here now/,
  );
  expect(command(session, select(3)).death).toBeNull();
});

test('a site that a smaller field lacks is let go', () => {
  const shrink: Command = { type: 'edit', edit: { open: { size: 3, compassSeed: 1 } }, label: 'size' };
  expect(command(sailor(20), select(6), shrink).inspection).toBeNull();
});

/**
 * Names every organism at the run's present moment, by the plain model. A name is the site and the history at its
 * birth, so it is the same on every branch that shares that history.
 */
function namesBySite(
  { branch, entries, generation }: Run,
  numberOf: (entry: object) => number,
): Map<number, string> {
  const model = createModel(branch.origin.setup);
  let names = new Map<number, string>();
  let last = entries[0];
  const rename = (kept: Iterable<[from: number, to: number]>) => {
    const old = new Map([...kept].map(([from, to]) => [to, names.get(from)]));
    const fresh = (site: number) => `${numberOf(last)} ${model.generation} ${site}`;
    names = new Map([...model.organisms.keys()].map((site) => [site, old.get(site) ?? fresh(site)]));
  };
  const edit = (made: Edit) => {
    // The model carries unknown keys of an organism along, and a placed one has none.
    for (const [site, traits] of model.organisms)
      model.organisms.set(site, Object.assign({}, traits, { from: site }));
    editModel(model, made);
    rename(
      [...model.organisms].flatMap(([site, { from }]: [number, Traits & { from?: number }]) =>
        from === undefined ? [] : [[from, site] as [number, number]],
      ),
    );
  };
  const stepTo = (goal: number) => {
    while (model.generation < goal) {
      const { destinations } = decideModel(model);
      stepModel(model);
      rename(destinations);
    }
  };
  for (const entry of entries.filter((logged) => logged.generation <= generation)) {
    stepTo(entry.generation);
    last = entry;
    edit(entry.edit);
  }
  stepTo(generation);
  return names;
}

test('through any seeks, edits, undo and redo it is the organism that was picked, as the plain model names them', () => {
  const sizes = [5, 7];
  const moves = fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom<Command>(STEP, BACK, BACK, { type: 'undo' }, { type: 'redo' }) },
    { weight: 2, arbitrary: fc.oneof(fc.nat(8), fc.integer({ min: 60, max: 70 })).map(seek) },
    {
      weight: 2,
      arbitrary: fc
        .tuple(looseEdits(sizes), fc.constantFrom(undefined, 1))
        .map(([edit, gesture]): Command => ({ type: 'edit', edit, label: '', gesture })),
    },
    fc.constantFrom<Command>(
      { type: 'selectSomeone' },
      { type: 'steer', traits: { heading: 3 }, cluster: true },
    ),
  );
  const kinds = new Set<string | null>();
  const property = fc.property(
    setups(sizes),
    fc.array(moves, { minLength: 12, maxLength: 20 }),
    (setup, loose) => {
      const session = openSession(setup);
      const { run } = session;
      const numbers = new Map<object, number>();
      const numberOf = (entry: object) => numbers.set(entry, numbers.get(entry) ?? numbers.size).get(entry)!;
      let picked: { name?: string; first: object } | null = null;
      for (const each of [seek(3), { type: 'selectSomeone' } as const, ...loose]) {
        const frame = command(
          session,
          each.type === 'edit' ? { ...each, edit: fitEdit(run.world, each.edit as Edit) } : each,
        );
        const names = namesBySite(run, numberOf);
        const shown = frame.inspection
          ? names.get(frame.inspection.y * frame.size + frame.inspection.x)
          : undefined;
        if (each.type === 'selectSomeone') picked = { name: shown, first: run.entries[0] };
        kinds.add(frame.selection);
        if (frame.death) expect(frame.selection).toBe('absent');
        if (frame.selection === null) picked = null;
        else if (picked?.first !== run.entries[0]) expect(frame.selection).toBe('site');
        else if ([...names.values()].includes(picked.name!))
          expect([frame.selection, shown]).toEqual(['organism', picked.name]);
        else expect(frame.selection).toBe('absent');
      }
    },
  );
  fc.assert(property, runs(70));
  expect(kinds).toEqual(new Set([null, 'organism', 'absent', 'site']));
});
