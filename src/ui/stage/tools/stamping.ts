/** Putting a stamp down, with word of whatever the field cannot take of it. */
import { setupAfter, type Edit, type Point, type Setup } from '../../../../systems/index.ts';
import type { Log } from '../../../history/log-mirror.ts';
import { siteUnder } from '../../../session/brush.ts';
import { cornerUnder, editsToPlace, editsToRulesOf, lossesOf, type Stamp } from '../../../session/stamp.ts';
import { onChange } from '../../../signals.ts';
import { lossesText } from '../../../text/stamp-losses.ts';
import type { Store } from '../../store.ts';
import { notify, withdrawNotice } from '../../widgets/notices.ts';
import type { StageState } from '../state.ts';

/** A stamp that has been put down, and the run as that left it. */
interface Placing {
  readonly stamp: Stamp;
  readonly editsUnder: (setup: Setup) => Edit[];
  readonly log: Log;
  readonly generation: number;
}

const NOTICE = 'stamp losses';
const lastPlacings = new WeakMap<Store, Placing>();

/** Puts the stamp in hand down, with its middle on a site. */
export function putStamp({ store, stamp: held, brushTraits: traits, field }: StageState, site: Point): void {
  const stamp = held.value;
  if (!stamp || !siteUnder(site, field)) return;
  const fieldOf = (setup: Setup): Setup & { size: number } => ({ ...setup, size: setup.opening.size });
  const editsUnder = (setup: Setup): Edit[] =>
    editsToPlace(stamp, cornerUnder(stamp, site), fieldOf(setup), traits);
  const edits = editsUnder(store.asked);
  if (edits.length === 0) return;
  store.edit(edits, 'stamp');
  const { asked } = store;
  lastPlacings.set(store, { stamp, editsUnder, log: asked.log, generation: asked.generation });

  const losses = lossesOf(stamp, fieldOf(asked));
  const text = lossesText(losses, asked.rules.interval);
  if (!text) return withdrawNotice(NOTICE);
  const rulesWouldHelp =
    (losses.turns > 0 || losses.traits.length > 0) && editsToRulesOf(stamp, asked).length > 0;
  const action = rulesWouldHelp ? { label: 'Use its rules', run: () => useRulesOf(store, stamp) } : undefined;
  notify(text, { key: NOTICE, action });
  const stop = onChange(
    () => store.asked.log,
    () => {
      stop();
      if (lastPlacings.get(store)?.log !== store.asked.log) withdrawNotice(NOTICE);
    },
  );
}

/** A stamp that has just been put down is put down again under them, since a change of rules restores no clock or trait. */
export function useRulesOf(store: Store, stamp: Stamp): void {
  store.whenKnown(() => {
    const { log, generation } = store.asked;
    const last = lastPlacings.get(store);
    const isLatest = last?.stamp === stamp && last.log === log && last.generation === generation;
    const rules = editsToRulesOf(stamp, store.asked);
    const placing = isLatest ? last.editsUnder(rules.reduce(setupAfter, store.asked)) : [];
    if (isLatest) store.send({ type: 'undo' });
    store.edit([...rules, ...placing], isLatest ? 'stamp with its rules' : 'rule change');
  });
}
