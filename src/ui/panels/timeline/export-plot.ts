import { hasEveryStep } from '../../../history/statistics-table.ts';
import { download } from '../../widgets/download.ts';
import { notify } from '../../widgets/notices.ts';
import { cancelableJob } from '../share/file-worker.ts';
import type { Store } from '../../store.ts';

/** A link's future has not been played here, so its statistics take a replay, which leaves the run alone. */
export async function exportPlot(store: Store): Promise<void> {
  const statistics = await store.ask((host) => host.allStatistics());
  const known = hasEveryStep(statistics);
  const cancel = new AbortController();
  if (!known) {
    const action = { label: 'Cancel', run: () => cancel.abort() };
    notify('Replaying the run, so that the file has every Step.', { action });
  }
  const { scenario } = store.recording();
  const csv = await cancelableJob(cancel.signal, (files) =>
    known ? files.statisticsCsv(statistics) : files.replayedCsv(scenario),
  );
  if (csv !== null) download('shared-fever.csv', new Blob([csv], { type: 'text/csv' }));
}
