import { describe, expect, test } from 'vitest';
import { writeLink } from '../../src/formats/link.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import { Game } from '../../src/library/game.ts';
import { predict } from '../../src/session/predict.ts';
import { checkOptions } from '../../src/ui/pages/player/options.ts';
import { dialsOf, runUnder } from '../../src/ui/panels/player/dials.ts';
import { PlayerHost } from '../../src/workers/player-host.ts';

const SOUP = { name: 'Soup', size: 16, soup: {} };
const logOf = (recording) => predict({ recording }, []).log;
const under = (written, setting) => runUnder(logOf({ scenario: parseScenario(written) }), setting);

describe("a figure's sliders", () => {
  const LATE = {
    ...SOUP,
    script: [{ step: 2 }, { mods: ['one-ring'] }, { rules: { chance: 5, duration: 9 } }],
  };

  test("are the last rulebook's rules, and a soup's density", () => {
    const values = (written) =>
      Object.fromEntries(
        dialsOf(logOf({ scenario: parseScenario(written) })).map(({ name, value }) => [name, value]),
      );
    expect(values({ ...LATE, soup: { density: 0.41 } })).toMatchObject({
      chance: 5,
      duration: 9,
      density: 41,
    });
    expect(Object.keys(values({ size: 16 }))).not.toContain('density');
  });

  test('set the run from its start, keep its name and edits, and drop what was only played', () => {
    const script = [{ step: 3 }, { erase: [1, 1] }];
    const run = under(
      { ...SOUP, script: [...script, { step: 500 }] },
      { values: { threshold: null, density: 60 } },
    );
    const scenario = parseScenario({ ...SOUP, soup: { density: 0.6 }, rules: { threshold: null }, script });
    expect(run).toEqual({ scenario, generation: 0 });
  });

  test('overrule later changes, follow a mod that comes later, and leave no trace of a drag', () => {
    const once = under(LATE, { values: { chance: 40 } });
    expect(new Game(writeLink({ scenario: once.scenario })!).rules).toMatchObject({
      chance: 40,
      duration: 9,
    });
    expect(runUnder(logOf(under(LATE, { values: { chance: 39 } })), { values: { chance: 40 } })).toEqual(
      once,
    );
  });

  test('hold in both futures, as new seeds do', () => {
    const log = logOf({
      scenario: parseScenario(SOUP),
      other: [{ step: 1 }, { rules: { duration: 2, interval: 3 } }],
    });
    const { scenario, other } = runUnder(log, {
      values: { duration: 7 },
      seeds: { worldSeed: 5, compassSeed: 6 },
    });
    expect(scenario).toMatchObject({ rules: { duration: 7 }, soup: { worldSeed: 5 }, compassSeed: 6 });
    expect(other).toEqual([{ step: 1 }, { rules: { interval: 3 } }]);
  });
});

test.each([
  [{ sliders: ['chance'] }, /no "chance", only .*density/],
  [{ loop: [9, 3] }, /loop.*the lower first/],
  [{ plots: true }, /plots/],
  [{ onGeneration: 1 }, /onGeneration.*a function/],
])('mount refuses %j', (options, cause) => {
  expect(() => checkOptions(options, parseScenario(SOUP))).toThrow(cause);
});

test('every generation played is told once, with its counts, and of a seek only its goal', async () => {
  const host = new PlayerHost({ scenario: parseScenario(SOUP) });
  const upTo = async (last) => {
    const told: number[][] = [];
    while (told.at(-1)?.[0] !== last)
      told.push(
        ...(await host.nextFrame()).reached.map(({ generation, population }) => [generation, population]),
      );
    return told;
  };
  const truth = Array.from(new Game(SOUP).replay(90), (now) => [now.generation, now.statistics().population]);
  expect(await upTo(0)).toEqual([truth[0]]);
  host.send({ type: 'speed', stepsPerSecond: Infinity });
  host.send({ type: 'play', limit: 60 });
  expect(await upTo(60)).toEqual(truth.slice(1, 61));
  host.send({ type: 'seek', generation: 90 });
  expect(await upTo(90)).toEqual([truth[90]]);
});
