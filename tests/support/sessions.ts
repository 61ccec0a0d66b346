import { scenarioOf } from '../../src/formats/scenario.ts';
import type { Command } from '../../src/run/commands.ts';
import type { Frame } from '../../src/run/frame.ts';
import { Session } from '../../src/run/session.ts';
import type { Setup } from '../../systems/world/world.ts';

/** A session on a clock that stands still unless the test brings its own. */
export function openSession(setup: Setup, now = () => 0): Session {
  const session = new Session({ scenario: scenarioOf(setup) }, now);
  session.work();
  return session;
}

/** Sends commands all at once, as a quick player would, and returns the frame that follows them. */
export function command(session: Session, ...commands: Command[]): Frame {
  for (const each of commands) session.send(each);
  do session.work();
  while (!session.settled);
  return session.takeFrame();
}
