/** How soon Randomize has its first frame, and how often a draw is lively on the field that it is served on. */
import { scenarioOf } from '../../src/formats/scenario.ts';
import { drawSetup, JUDGED_AT } from '../../src/lab/randomize.ts';
import { averageShares, isLively, STATUS_STEPS } from '../../src/session/status.ts';
import { Session } from '../../src/session/session.ts';
import type { Edges } from '../../systems/index.ts';
import { command } from '../support/sessions.ts';
import { inUnit, median, printTable, timeOf } from './report.ts';
import { soup } from './workloads.ts';

const FIELDS = [
  { size: 24, draws: 100 },
  { size: 48, draws: 100 },
  { size: 80, draws: 100 },
  { size: 120, draws: 100 },
  { size: 160, draws: 100 },
  { size: 256, draws: 40 },
  { size: 512, draws: 10 },
  { size: 1024, draws: 10 },
];

export function benchRandomize(): void {
  const rows = FIELDS.flatMap(({ size, draws }) => [
    rowOf(size, 'torus', draws),
    rowOf(size, 'bounded', draws),
  ]);
  printTable([['Field', 'Lively at Step 1,000', 'Median answer', 'Slowest (target: under 500 ms)'], ...rows]);
}

function rowOf(size: number, edges: Edges, draws: number): string[] {
  const times: number[] = [];
  let lively = 0;
  for (let seed = 0; seed < draws; seed++) {
    // A new session each time, with no entities to reuse, is the slowest case.
    const session = new Session({ scenario: scenarioOf(soup(3)) }, () => performance.now());
    command(session, { type: 'picture', options: { compasses: false, bodies: false } });
    times.push(
      timeOf(() => {
        const scenario = scenarioOf(drawSetup(1000 * size + seed, size, edges));
        command(session, { type: 'open', recording: { scenario }, label: 'Randomize' });
      }),
    );
    session.run.seek(JUDGED_AT);
    const recent = session.run.branch.statistics.between(JUDGED_AT - STATUS_STEPS, JUDGED_AT - 1);
    if (isLively(averageShares(recent, size))) lively++;
  }
  const answers = [median(times), Math.max(...times)].map((time) => inUnit(time, 'ms'));
  return [`${size}² ${edges}`, `${lively} of ${draws}`, ...answers];
}
