/** What the library's questions about a run cost, beside playing it. */
import { Game, type Track } from '../../src/library/index.ts';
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

export function benchResearch(): void {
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
        return { plain, collecting, story: storyTime(byAge[byAge.length >> 1]), oldest: storyTime(byAge[0]) };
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
      ];
    }),
  );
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
