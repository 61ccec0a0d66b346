import { proxy } from 'comlink';
import { STATISTIC_NAMES } from '../../../formats/save-history.ts';
import { completeRows } from '../../../history/statistics-table.ts';
import { numeral } from '../../../text/names.ts';
import { download } from '../../widgets/download.ts';
import { notify } from '../../widgets/notices.ts';
import { fileJob } from '../file-worker.ts';
import type { Store } from '../../store.ts';

/** A link's future has not been played here. A short one is replayed for the file, and a long one left out. */
const LONGEST_FUTURE = 10_000;

/** The statistics of every generation from 0 to `last`. A replay for missing rows has a worker of its own. */
export async function wholePlot(
  store: Store,
  unwanted?: AbortSignal,
): Promise<{ statistics: Int32Array; last: number }> {
  const known = await store.ask((host) => host.statistics());
  const { end } = store.asked;
  const reached = Math.max(0, known.length / STATISTIC_NAMES.length - 1);
  const last = end - reached > LONGEST_FUTURE ? reached : end;
  if (completeRows(known) > last) return { statistics: known, last };
  const recording = { scenario: store.recording().scenario, generation: last };
  const statistics = await fileJob(
    'Replaying the run, so that the plot has every generation',
    (files, onProgress) => files.replayedStatistics(recording, proxy(onProgress)),
    unwanted,
  );
  return { statistics, last };
}

export async function exportPlot(store: Store): Promise<void> {
  const { end } = store.asked;
  const plot = await wholePlot(store);
  const csv = await fileJob('Writing the statistics', (files) =>
    files.statisticsCsv(plot.statistics, plot.last),
  );
  download('shared-fever.csv', csv);
  if (plot.last < end)
    notify(`The file ends at generation ${numeral(plot.last)}, the latest that has been played here.`);
}
