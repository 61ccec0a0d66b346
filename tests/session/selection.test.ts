import { expect, test } from 'vitest';
import type { Command } from '../../src/session/commands.ts';
import type { Frame } from '../../src/session/frame.ts';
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

test('an erased organism is followed no further, nor is one painted in its place mistaken for it', () => {
  const edit = (made: 'paint' | 'erase'): Command => ({
    type: 'edit',
    edit: made === 'paint' ? { paint: [2, 0] } : { erase: [2, 0] },
    label: made,
  });
  const session = sailor(20);
  const erased = command(session, select(0), seek(2), edit('erase'), STEP);
  expect([where(erased), erased.death]).toEqual([[2, false], null]);
  expect(command(session, edit('paint'), STEP).death).toMatchObject({ generation: 4, point: [2, 0] });
});

test('an empty site stays put while bodies pass, and takes up whoever is on it when the run halts', () => {
  expect(where(command(sailor(20), select(1), seek(2)))).toEqual([1, false]);
  expect(where(command(sailor(20), select(1), STEP, STEP))).toEqual([2, true]);
});

test('a site that a smaller field lacks is let go', () => {
  const shrink: Command = { type: 'edit', edit: { open: { size: 3, compassSeed: 1 } }, label: 'size' };
  expect(command(sailor(20), select(6), shrink).inspection).toBeNull();
});
