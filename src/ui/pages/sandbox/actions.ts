import { LineSquiggle, Pause, Play, Redo2, StepBack, StepForward, Undo2 } from 'lucide';
import { isDrawing } from '../../../history/drawing.ts';
import type { Command } from '../../../session/commands.ts';
import type { Frame } from '../../../session/frame.ts';
import type { App } from '../../panels/app.ts';
import { randomize } from '../../panels/collection/randomize.ts';
import type { ButtonOptions } from '../../widgets/controls.ts';
import { clear, restart, sendTransport, startDoodle } from './doodle.ts';

export type Actions = Record<
  'play' | 'doodle' | 'step' | 'stepBack' | 'reset' | 'clear' | 'randomize' | 'undo' | 'redo',
  ButtonOptions
>;

/** The sandbox's buttons, described once for every layout. */
export function actionsOf(app: App, { playing, seeking, generation, labels }: Frame): Actions {
  const { store } = app;
  const sends = (command: Command): Omit<ButtonOptions, 'label'> => ({
    repeats: true,
    run: () => sendTransport(app, command),
  });
  const history = (type: 'undo' | 'redo', label: string): ButtonOptions => ({
    label,
    look: 'quiet icon-only',
    hint: labels[type] ? `${label} ${labels[type]}` : `Nothing to ${type}`,
    disabled: labels[type] === null,
    ...sends({ type }),
  });
  const running = playing || seeking !== null;
  return {
    play: {
      label: running ? 'Pause' : 'Play',
      icon: running ? Pause : Play,
      look: 'primary play-button',
      hint: 'Play or pause (P)',
      ...sends({ type: running ? 'pause' : 'play' }),
    },
    step: { label: 'Step', icon: StepForward, hint: 'One Step (S)', ...sends({ type: 'step' }) },
    stepBack: {
      label: 'Step back',
      icon: StepBack,
      look: 'icon-only',
      hint: 'Step back (B)',
      disabled: generation === 0,
      ...sends({ type: 'stepBack' }),
    },
    doodle: {
      label: 'Doodle',
      icon: LineSquiggle,
      look: 'inviting doodle-button',
      hint: 'An empty field, where whatever you draw sails off (O)',
      run: () => startDoodle(app),
    },
    reset: {
      label: 'Reset',
      hint: `Rebuild ${isDrawing(store.asked.log) ? 'your drawing' : 'the opening'}, under the present rules`,
      run: () => restart(app),
    },
    clear: { label: 'Clear', hint: 'Empty the field', run: () => clear(app) },
    randomize: {
      label: 'Randomize',
      hint: 'New lively rules and seeds',
      repeats: true,
      run: () => randomize(app),
    },
    undo: { ...history('undo', 'Undo'), icon: Undo2 },
    redo: { ...history('redo', 'Redo'), icon: Redo2 },
  };
}
