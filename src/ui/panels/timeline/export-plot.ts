import { STATISTIC_NAMES } from '../../../formats/save-history.ts';
import { completeRows } from '../../../history/statistics-table.ts';
import { numeral } from '../../../text/names.ts';
import { download } from '../../widgets/download.ts';
import { notify } from '../../widgets/notices.ts';
import { cancelableJob } from '../share/file-worker.ts';
import type { Store } from '../../store.ts';

/** A link's future has not been played here. A short one is replayed for the file, and a long one left out. */
const LONGEST_FUTURE = 10_000;

/** A replay for missing rows happens in another worker, and leaves the run alone. */
export async function exportPlot(store: Store): Promise<void> {
  const statistics = await store.ask((host) => host.statistics());
  const { end } = store.asked;
  const reached = Math.max(0, statistics.length / STATISTIC_NAMES.length - 1);
  const last = end - reached > LONGEST_FUTURE ? reached : end;
  const known = completeRows(statistics) > last;
  const cancel = new AbortController();
  if (!known) {
    const action = { label: 'Cancel', run: () => cancel.abort() };
    notify('Replaying the run, so that the file has every generation.', { action });
  }
  const { scenario } = store.recording();
  const csv = await cancelableJob(cancel.signal, (files) =>
    known ? files.statisticsCsv(statistics, last) : files.replayedCsv(scenario, last),
  );
  if (csv === null) return;
  download('shared-fever.csv', new Blob([csv], { type: 'text/csv' }));
  if (last < end)
    notify(`The file ends at generation ${numeral(last)}, the latest that has been played here.`);
}
