/** What the library's and the page's questions about a run cost, beside playing it. */
import { parseScenario } from '../../src/formats/scenario.ts';
import { branchOfScenario, entriesOf } from '../../src/history/branch.ts';
import { EVENT_KINDS } from '../../src/history/events.ts';
import { Game, type Point, type Track } from '../../src/library/index.ts';
import { QuestionHost, type Answer, type QuestionName, type Terms } from '../../src/workers/question-host.ts';
import { inUnit, median, printRows, timeOf, under, type Row } from './report.ts';

const STEPS = 1000;
const ROUNDS = 3;
const RUNS = {
  'Jammed soup': { size: 160, soup: { density: 0.3 } },
  'Lively soup': {
    size: 160,
    soup: { density: 0.25 },
    rules: { life: 'B7/S01234', threshold: 5, duration: 30, break: 1 },
  },
};

/** A first question finds the worker with nothing kept. */
const PAGE_ROWS = {
  firstStory: 'On the page: the story of the oldest, first question',
  laterStory: 'On the page: the same, later question',
  trace: 'On the page: the sources of its last fever, first question',
  jump: 'On the page: the slowest jump back from the end, first question',
};

/** A story that grows with the run costs the same for each Step, however long the run is. */
function longStories(): Row[] {
  const block = [0, 1, 2, 3].map((at) => ({ x: 4 + (at & 1), y: 4 + (at >> 1), heading: 3 }));
  return [10_000, 100_000].map((steps) => {
    const game = new Game({ size: 16, rules: { interval: 0 }, organisms: block });
    const plain = timeOf(() => game.step(steps));
    const [{ x, y }] = game.organisms();
    const story = timeOf(() => game.story([x, y]));
    const work = `The story of a sailing block after ${steps.toLocaleString('en-US')} Steps`;
    return { work, measured: inUnit(story, 'ms'), ratio: `${inUnit(story / plain, '×')} the run` };
  });
}

export function benchResearch(): void {
  printRows(longStories());
  printRows(
    Object.entries(RUNS).flatMap(([name, scenario]): Row[] => {
      // Taken in turn, so that a slow spell of the machine weighs on all alike.
      const rounds = Array.from({ length: ROUNDS }, () => {
        const game = new Game(scenario);
        let byAge: Track[] = [];
        const collecting = timeOf(() => (byAge = collect(game).living));
        byAge.sort((a, b) => a.id - b.id);
        const plain = timeOf(() => game.step(STEPS));
        const storyTime = ({ x, y }: Track) => timeOf(() => game.story([x, y]));
        const [story, oldest] = [byAge[byAge.length >> 1], byAge[0]].map(storyTime);
        return { plain, collecting, story, oldest, ...timePage(scenario, [byAge[0].x, byAge[0].y]) };
      });
      const time = (work: keyof (typeof rounds)[0]) => median(rounds.map((round) => round[work]));
      const ratio = (work: keyof (typeof rounds)[0]) =>
        median(rounds.map((round) => round[work] / round.plain));
      return [
        { work: `${name}, 1,000 plain Steps at 160²`, measured: inUnit(time('plain'), 'ms') },
        {
          work: "With every body's size and every organism's travel",
          measured: inUnit(time('collecting'), 'ms'),
          ratio: inUnit(ratio('collecting'), '×'),
          target: 'at most 2×',
          met: ratio('collecting') <= 2,
        },
        {
          ...under('The story of an organism of median age', time('story'), 1000),
          ratio: inUnit(ratio('story'), '×'),
        },
        { ...under('The story of the oldest', time('oldest'), 1000), ratio: inUnit(ratio('oldest'), '×') },
        ...(Object.keys(PAGE_ROWS) as (keyof typeof PAGE_ROWS)[]).map((work) => ({
          ...under(PAGE_ROWS[work], time(work), 1000),
          ratio: inUnit(ratio(work), '×'),
        })),
        {
          work: 'On the page: every mark on the timeline, first question',
          measured: inUnit(time('marks'), 'ms'),
        },
      ];
    }),
  );
}

/** Asks the page's own host, and copies each answer as a message would. */
function timePage(scenario: object, point: Point) {
  const branch = branchOfScenario(parseScenario(scenario));
  const log = { origin: branch.origin, edits: entriesOf(branch) };
  const host = new QuestionHost();
  const ask = <Name extends QuestionName>(isFirst: boolean, name: Name, terms: Terms<Name>) => {
    let progress: ReturnType<QuestionHost['resume']> | undefined;
    const time = timeOf(() => {
      host.begin(isFirst ? log : null, name, terms);
      while (progress?.generation !== null) progress = structuredClone(host.resume());
    });
    return { time, answer: progress?.answer as Answer<Name> };
  };
  const [first, later] = [true, false].map((isFirst) =>
    ask(isFirst, 'followLife', [{ generation: STEPS, point }, STEPS]),
  );
  const { from, path, conditions } = first.answer!;
  const caught = conditions.findLastIndex((condition) =>
    ['density', 'contact', 'outbreak'].includes(condition),
  );
  const jumps = EVENT_KINDS.map((kind) =>
    ask(true, 'findEvents', [{ kind, from: STEPS - 1, to: 0, direction: -1 }]),
  );
  return {
    firstStory: first.time,
    laterStory: later.time,
    trace: ask(true, 'findSources', [from + caught, path[caught]]).time,
    jump: Math.max(...jumps.map(({ time }) => time)),
    marks: ask(true, 'listKinds', [0, STEPS]).time,
  };
}

/** How many bodies had each size, and how many organisms, living or dead, went each distance. */
function collect(game: Game) {
  let living: Track[] = [];
  const [sizes, travels] = [new Uint32Array(game.size ** 2 + 1), new Uint32Array(STEPS + 1)];
  for (const now of game.replay(STEPS)) {
    for (const size of now.bodySizes()) sizes[size]++;
    for (const { travel } of now.generation < STEPS ? now.dying() : (living = now.tracks()))
      travels[travel]++;
  }
  return { sizes, travels, living };
}
