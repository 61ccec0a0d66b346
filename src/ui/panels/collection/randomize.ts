import { isPlain, sameComposition, type Setup } from '../../../../systems/index.ts';
import { scenarioOf } from '../../../formats/scenario.ts';
import { namedScenario, RUN_NOTICE, type App } from '../app.ts';
import { notify, notifyOfError } from '../../widgets/notices.ts';
import { whileWorking } from '../../widgets/progress.ts';
import { collectionWorker } from './collection-worker.ts';
import { DOODLE_RULES } from './presets.ts';

/** In Steps a second. Any slower, and the new rules would take too long to show what they do. */
const SLOWEST = 12;

let isChoosing = false;

/** Opens new lively rules and seeds and plays them, as one action that can be undone. */
export function randomize(app: App): void {
  // Queued, quick presses would go on replacing the run long after the last of them.
  if (isChoosing) return;
  const { store } = app;
  const choose = (): Promise<Setup> => {
    const { opening, edges } = store.asked;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    isChoosing = true;
    return whileWorking('Choosing rules', () =>
      collectionWorker.call<Setup>((jobs) => jobs.drawSetup(seed, opening.size, edges)),
    ).finally(() => (isChoosing = false));
  };
  store.keepTurn(choose, (setup) => openRandomRules(app, setup)).catch(notifyOfError);
}

function openRandomRules(app: App, setup: Setup): void {
  const { opening, speed } = app.store.asked;
  const view = speed < SLOWEST ? { speed: SLOWEST } : {};
  const scenario = namedScenario(scenarioOf(setup), 'Random rules');
  // Doodle's mod was not the player's choice, so its going is no news.
  const hadOwnMods = !isPlain(app.store.asked) && !sameComposition(app.store.asked, DOODLE_RULES);
  app.open({ scenario }, { label: 'Randomize', play: true, view, quiet: true });
  const { size } = setup.opening;
  const news = [
    size !== opening.size && `The field is now ${size} × ${size}, to give the new rules room.`,
    // Random rules are known to be lively only under the plain rules.
    hadOwnMods && 'Random rules have no mods, and every system on. Undo brings yours back.',
  ].filter(Boolean);
  if (news.length > 0) notify(news.join(' '), { key: RUN_NOTICE });
}
