import { isSameData } from '../formats/long-lists.ts';
import { renamed } from '../history/branch.ts';
import { withOther, type Log } from '../history/log-mirror.ts';

/**
 * `next`, made of the objects of `known` as far as the two agree, so that a log does not look changed when
 * the worker confirms it. A Reset makes an equal origin for another run, so `mayBeSameOrigin` must allow it.
 */
export function reuseLog(known: Log, next: Log, mayBeSameOrigin: boolean): Log {
  const other = isSameData(known.other, next.other) ? known.other : next.other;
  return withOther(reuseEdits(known, next, mayBeSameOrigin), other);
}

function reuseEdits(known: Log, next: Log, mayBeSameOrigin: boolean): Log {
  if (known === next) return known;
  const [setup, nextSetup] = [known.origin.setup, next.origin.setup];
  if (setup !== nextSetup && !(mayBeSameOrigin && isSameData(setup, nextSetup))) return next;
  const origin = renamed(known.origin, next.origin);
  const differsAt = next.edits.findIndex(({ generation, edit }, at) => {
    const logged = known.edits.at(at);
    return logged?.generation !== generation || !isSameData(logged.edit, edit);
  });
  if (differsAt === -1 && known.edits.length === next.edits.length && origin === known.origin) return known;
  const shared = differsAt === -1 ? next.edits.length : differsAt;
  return { origin, edits: [...known.edits.slice(0, shared), ...next.edits.slice(shared)] };
}
