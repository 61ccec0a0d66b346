/** How soon a session has the frame after a seek or a Step back. */
import { scenarioOf } from '../../src/formats/scenario.ts';
import type { Command } from '../../src/session/commands.ts';
import { Session } from '../../src/session/session.ts';
import { mix, type Setup } from '../../systems/index.ts';
import { command } from '../support/sessions.ts';
import { inUnit, median, printRows, timeOf, under } from './report.ts';
import { soup } from './workloads.ts';

const LONG_RUN = 10_000;
const SEEKS = 200;
/** Long enough for the keyframes to have reached the memory cap. */
const LARGE_RUN = 2000;
const STEPS_BACK = 120;

export function benchHistory(): void {
  const small = playedTo(soup(160), LONG_RUN);
  const seeks = Array.from({ length: SEEKS }, (_, at) =>
    answerTime(small, { type: 'seek', generation: (mix(at + 1) >>> 0) % LONG_RUN }),
  );
  const large = playedTo(soup(1024), LARGE_RUN);
  const [first, ...further] = Array.from({ length: STEPS_BACK }, () =>
    answerTime(large, { type: 'stepBack' }),
  );
  const held = large.run.keyframes.bytes + large.run.branch.statistics.bytes;
  const far = answerTime(large, { type: 'seek', generation: LARGE_RUN / 2 });

  printRows([
    under(`Seek in a 10,000-Step run at 160², median of ${SEEKS}`, median(seeks), 200),
    under('The slowest of them', Math.max(...seeks), 200),
    under('Step back at 1024², after 2,000 Steps', first, 1000),
    under(`Each further one, median of ${further.length}`, median(further), 200),
    under('The slowest of them', Math.max(...further), 200),
    { work: 'Seek to the middle of that run', measured: inUnit(far, 'ms') },
    under('History held by that run', held / 1e6, 256, 'MB'),
  ]);
}

function playedTo(setup: Setup, generation: number): Session {
  const session = new Session({ scenario: scenarioOf(setup) }, () => performance.now());
  // The layers that the page takes only when zoomed in or coloring by body.
  command(session, { type: 'picture', options: { compasses: false, bodies: false } });
  command(session, { type: 'seek', generation });
  return session;
}

function answerTime(session: Session, asked: Command): number {
  return timeOf(() => command(session, asked));
}
