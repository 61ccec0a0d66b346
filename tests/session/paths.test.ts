import { describe, expect, it } from 'vitest';
import { DX, DY } from '../../systems/index.ts';
import { parseScenario, setupOfScenario } from '../../src/formats/scenario.ts';
import { FORECAST_STEPS } from '../../src/session/forecast.ts';
import type { Frame } from '../../src/session/frame.ts';
import type { Session } from '../../src/session/session.ts';
import { TRAIL_STEPS } from '../../src/session/trails.ts';
import { command, openSession } from '../support/sessions.ts';

const [EAST, SOUTH] = [3, 5];
const open = (data: object, now?: () => number) => openSession(setupOfScenario(parseScenario(data)), now);
const block = (x: number, y: number, traits: object) =>
  [0, 1, 2, 3].map((at) => ({ x: x + (at & 1), y: y + (at >> 1), ...traits }));
const sailor = (rules: object = { interval: 0 }, now?: () => number) =>
  open({ size: 16, rules, organisms: block(12, 4, { heading: EAST, infection: 250 }) }, now);
const select = (session: Session, x: number, y: number) =>
  command(session, { type: 'select', point: [x, y] });
const steer = (session: Session, heading: number) =>
  command(session, { type: 'steer', traits: { heading }, cluster: true });
const forecastIn = ({ picture }: Frame) => picture.forecast!.steps.map(({ x, y }) => [x, y]);

/** Takes Steps until the selected organism dies, and lists the sites that it stands on. */
function walk(session: Session, steps: number) {
  const sites: number[][] = [];
  while (sites.length < steps) {
    const { inspection, selection } = command(session, { type: 'step' });
    if (selection !== 'organism') break;
    sites.push([inspection!.x, inspection!.y]);
  }
  return sites;
}

describe('the forecast', () => {
  it.each(['torus', 'bounded'])('is what then happens, in a %s soup', (edges) => {
    const fates = new Set<boolean>();
    let moves = 0;
    for (let worldSeed = 1; worldSeed <= 12; worldSeed++) {
      const rules = {
        life: worldSeed % 2 ? 'B36/S234' : 'B/S12345678',
        threshold: 4,
        duration: 9,
        break: 2,
        interval: 3,
      };
      const session = open({ size: 32, edges, rules, soup: { worldSeed, density: 0.1 } });
      const frame = command(session, { type: 'seek', generation: 3 }, { type: 'selectSomeone' });
      const { dies, steps } = frame.picture.forecast!;
      expect(walk(session, FORECAST_STEPS)).toEqual(forecastIn(frame));
      expect(dies).toBe(steps.length < FORECAST_STEPS);
      fates.add(dies);
      moves += steps.filter(({ direction }) => direction !== null).length;
    }
    expect(fates.size).toBe(2);
    expect(moves).toBeGreaterThan(20);
  });

  it('changes with the compasses, and comes back with Undo', () => {
    const session = sailor();
    expect(forecastIn(select(session, 13, 4)).slice(0, 3)).toEqual([
      [14, 4],
      [15, 4],
      [0, 4],
    ]);
    expect(forecastIn(steer(session, SOUTH)).slice(0, 2)).toEqual([
      [13, 5],
      [13, 6],
    ]);
    expect(forecastIn(command(session, { type: 'undo' }))[0]).toEqual([14, 4]);
  });

  it('keeps its length as the run moves along it, and knows the edits that lie ahead after a rewind', () => {
    const session = sailor();
    select(session, 13, 4);
    walk(session, 2);
    expect(forecastIn(session.takeFrame())).toHaveLength(FORECAST_STEPS);
    steer(session, SOUTH);
    const rewound = forecastIn(command(session, { type: 'seek', generation: 0 }));
    expect(rewound.slice(0, 3)).toEqual([
      [14, 4],
      [15, 4],
      [15, 5],
    ]);
    expect(walk(session, FORECAST_STEPS)).toEqual(rewound);
  });

  it('stays with its organism through a rectangle that is moved later in the log', () => {
    const session = sailor();
    const edit = { move: { area: [8, 3, 8, 4], to: [2, 9], turns: 0, flip: false } } as const;
    command(session, { type: 'step' }, { type: 'edit', edit, label: 'move' }, { type: 'stepBack' });
    const ahead = forecastIn(select(session, 13, 4));
    expect(ahead[1]).toEqual([9, 10]);
    expect(walk(session, FORECAST_STEPS)).toEqual(ahead);
  });

  it('stops when a frame’s time is up, and asks for more frames until it is whole', () => {
    let [clock, tick] = [0, 0];
    const session = sailor(undefined, () => (clock += tick));
    session.send({ type: 'select', point: [13, 4] });
    session.work();
    tick = 6;
    expect(forecastIn(session.takeFrame())).toEqual([
      [14, 4],
      [15, 4],
    ]);
    const lengths = [];
    while (session.hasNews) lengths.push(forecastIn(session.takeFrame()).length);
    expect(lengths).toEqual([4, 6, 8, 10, 12, 14, 16, 18, 20, 22, FORECAST_STEPS]);
  });

  it('is missing for an empty site', () => {
    expect(select(sailor(), 0, 0).picture.forecast).toBeNull();
  });
});

describe('a trail', () => {
  const wayIn = ({ picture }: Frame) => picture.trails.legs.map(({ direction, age }) => [direction, age]);

  it('is joined up across the seam, and ends under its body', () => {
    const { legs } = command(sailor(), { type: 'seek', generation: 6 }).picture.trails;
    expect(legs.map(({ x }) => (x - legs[5].x + 16) % 16)).toEqual([5, 4, 3, 2, 1, 0]);
    expect([2, 3]).toContain(legs[0].x + DX[legs[0].direction]);
    expect([4, 5]).toContain(legs[0].y + DY[legs[0].direction]);
  });

  it('is the same whether each Step was shown, skipped, or jumped over from either side', () => {
    const [shown, jumped] = [sailor({ interval: 3 }), sailor({ interval: 3 })];
    for (let steps = 1; steps < 130; steps++) command(shown, { type: 'step' });
    const way = wayIn(command(shown, { type: 'step' }));
    expect(way).toHaveLength(TRAIL_STEPS);
    expect(new Set(way.map(([direction]) => direction)).size).toBe(8);
    expect(wayIn(command(jumped, { type: 'seek', generation: 130 }))).toEqual(way);
    for (const elsewhere of [220, 10]) {
      command(jumped, { type: 'seek', generation: elsewhere });
      expect(wayIn(command(jumped, { type: 'seek', generation: 130 }))).toEqual(way);
    }
  });

  it('follows the past that is in force after an edit, its Undo and a Reset', () => {
    const session = sailor();
    const directions = (frame: Frame) => wayIn(frame).map(([direction]) => direction);
    command(session, { type: 'seek', generation: 4 }, { type: 'seek', generation: 2 });
    select(session, 14, 4);
    expect(directions(steer(session, SOUTH))).toEqual([EAST, EAST]);
    expect(directions(command(session, { type: 'seek', generation: 4 }))).toEqual([SOUTH, SOUTH, EAST, EAST]);
    expect(directions(command(session, { type: 'undo' }, { type: 'seek', generation: 4 }))).toEqual([
      EAST,
      EAST,
      EAST,
      EAST,
    ]);
    expect(directions(command(session, { type: 'edit', edit: { reset: true }, label: 'reset' }))).toEqual([]);
  });
});
