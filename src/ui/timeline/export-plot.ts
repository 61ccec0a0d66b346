import { hasEveryStep } from '../../run/figures.ts';
import { download } from '../download.ts';
import { notify } from '../notices.ts';
import { cancelableJob } from '../share/file-worker.ts';
import type { Simulation } from '../simulation.ts';

/** A link's future has not been played here, so its figures take a replay, which leaves the run alone. */
export async function exportPlot(simulation: Simulation): Promise<void> {
  const figures = await simulation.ask((host) => host.allFigures());
  const known = hasEveryStep(figures);
  const cancel = new AbortController();
  if (!known) {
    const action = { label: 'Cancel', run: () => cancel.abort() };
    notify('Replaying the run, so that the file has every Step.', { action });
  }
  const { scenario } = simulation.recording();
  const csv = await cancelableJob(cancel.signal, (files) =>
    known ? files.figuresCsv(figures) : files.replayedCsv(scenario),
  );
  if (csv !== null) download('shared-fever.csv', new Blob([csv], { type: 'text/csv' }));
}
