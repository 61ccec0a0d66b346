import { contains } from '../../../systems/index.ts';
import type { Recording } from '../../formats/recording.ts';
import type { StoredView } from '../../formats/view.ts';
import { startWorker } from '../start-worker.ts';
import type { App, PageName } from '../panels/app.ts';
import { admitGuest } from './learn/guest.ts';
import { Simulation } from '../simulation.ts';
import { StageView } from '../stage/stage-view.ts';

/** Starts the sandbox's run, paused, and its stage. */
export function createApp(first: Recording, firstView: StoredView, goTo: (page: PageName) => void): App {
  const simulation = new Simulation(() => startWorker('sandbox'), first);
  const stage = new StageView(simulation);

  const showView = ({ speed, selection, ...view }: StoredView): void => {
    stage.view.set({ ...stage.view.get(), camera: null, follow: false, ...view });
    if (speed !== undefined)
      simulation.send({ type: 'speed', stepsPerSecond: speed === 'max' ? Infinity : speed });
    if (selection) simulation.send({ type: 'select', point: selection });
  };
  showView(firstView);

  return {
    simulation,
    stage,
    goTo,
    open(recording, { label, play, view = {} }) {
      goTo('sandbox');
      simulation.send({ type: 'open', recording, label });
      showView(view);
      if (play) simulation.send({ type: 'play' });
    },
    openPuzzle(scenario, puzzle) {
      admitGuest(scenario, puzzle);
      goTo('learn');
    },
    storedView: () => ({ ...stage.view.get(), ...speedAndSelection(simulation) }),
  };
}

/** Those last asked for, since behind a long replay it may be minutes until a frame shows them. */
function speedAndSelection({ frame, pending, selection }: Simulation): StoredView {
  if (!frame) return {};
  const speed = pending.findLast((command) => command.type === 'speed')?.stepsPerSecond ?? frame.speed;
  return {
    speed: speed === Infinity ? 'max' : speed,
    ...(selection && contains(frame.size, ...selection) && { selection }),
  };
}
