import { isPlain } from '../../../../systems/index.ts';
import { scenarioOf } from '../../../formats/scenario.ts';
import { namedScenario, RUN_NOTICE, type App } from '../app.ts';
import { notify, notifyOfError } from '../../widgets/notices.ts';
import { collectionWorker } from './collection-worker.ts';

/** Any slower, and a draw would take too long to show what it does. In Steps a second. */
const SLOWEST = 12;

let drawing = false;

/** Opens new lively rules and seeds and plays them, as one action that can be undone. */
export function randomize(app: App): void {
  // Presses that came faster than the draws would go on replacing the run after the last of them.
  if (drawing) return;
  drawing = true;
  void openDraw(app)
    .finally(() => (drawing = false))
    .catch(notifyOfError);
}

async function openDraw(app: App): Promise<void> {
  const { opening, edges, speed } = app.store.asked;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const setup = await collectionWorker.call((jobs) => jobs.drawSetup(seed, opening.size, edges));
  const view = speed < SLOWEST ? { speed: SLOWEST } : {};
  const scenario = namedScenario(scenarioOf(setup), 'Random rules');
  const wasPlain = isPlain(app.store.asked);
  app.open({ scenario }, { label: 'Randomize', play: true, view, quiet: true });
  const { size } = setup.opening;
  const news = [
    size !== opening.size && `The field is now ${size} × ${size}, to give the new rules room.`,
    // The draws are known to be lively only under the plain rules.
    !wasPlain && 'Random rules have no mods, and every system on. Undo brings yours back.',
  ].filter(Boolean);
  if (news.length > 0) notify(news.join(' '), { key: RUN_NOTICE });
}
