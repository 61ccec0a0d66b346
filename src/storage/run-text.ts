/** A log as the text that is stored. It reaches only to the last edit, so it stays the same while the run plays on. */
import { checksumOf } from '../formats/checksum.ts';
import { documentData, FORMAT_VERSION } from '../formats/document.ts';
import { replaceLongLists, type LongList } from '../formats/long-lists.ts';
import { recordingUpTo, type Log } from '../history/log-mirror.ts';

/** The text with a digest in place of each long list. */
interface Skeleton {
  readonly text: string;
  readonly fingerprint: string;
  readonly lists: readonly LongList[];
}

/** A name or a caption cannot be taken for it, since their quotes are escaped. */
const GAP = /\{"longList":"[^"]*"\}/;
/** This many organisms are turned into text in a few hundredths of a second. */
export const ITEMS_IN_A_PART = 20_000;

const skeletons = new WeakMap<Log, Skeleton>();
const printed = new WeakMap<LongList, { items: number; text: string }>();

/** Equal for equal logs. */
export function fingerprintOf(log: Log): string {
  return skeletonOf(log).fingerprint;
}

/** Does a little of the work of `textOf`. Returns false if none was left. */
export function printPart(log: Log): boolean {
  return skeletonOf(log).lists.some((list) => {
    const { items, text } = printed.get(list) ?? { items: 0, text: '' };
    if (items >= list.length) return false;
    const part = JSON.stringify(list.slice(items, items + ITEMS_IN_A_PART)).slice(1, -1);
    printed.set(list, { items: items + ITEMS_IN_A_PART, text: text ? `${text},${part}` : part });
    return true;
  });
}

export function textOf(log: Log): string {
  while (printPart(log));
  const { text, lists } = skeletonOf(log);
  // Strings are joined by `+`, which copies nothing, where `join` would copy them all.
  return text.split(GAP).reduce((whole, next, at) => `${whole}[${printed.get(lists[at - 1])!.text}]${next}`);
}

function skeletonOf(log: Log): Skeleton {
  const known = skeletons.get(log);
  if (known) return known;
  const recording = recordingUpTo(log, log.edits.at(-1)?.generation ?? 0);
  const lists: LongList[] = [];
  const data = replaceLongLists(
    { version: FORMAT_VERSION, ...documentData({ recording }) },
    (packed, list) => {
      lists.push(list);
      return { longList: packed.digest };
    },
  );
  const text = JSON.stringify(data);
  const skeleton = { text, fingerprint: `${text.length}:${checksumOf(text)}`, lists };
  skeletons.set(log, skeleton);
  return skeleton;
}
