import { scenarioOf } from '../../src/formats/scenario.ts';
import type { Command } from '../../src/session/commands.ts';
import type { Frame } from '../../src/session/frame.ts';
import { Session } from '../../src/session/session.ts';
import type { Setup } from '../../systems/index.ts';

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
