import { Dices, Eraser, Pause, Play, Redo2, RotateCcw, Sparkles, StepBack, StepForward, Undo2 } from 'lucide';
import type { Command } from '../../session/commands.ts';
import type { Frame } from '../../session/frame.ts';
import type { App } from './app.ts';
import { LIVELY, openPreset } from './collection/presets.ts';
import { randomize } from './collection/randomize.ts';
import type { ButtonOptions } from '../widgets/controls.ts';

type ActionName = 'play' | 'step' | 'stepBack' | 'reset' | 'clear' | 'randomize' | 'lively' | 'undo' | 'redo';

/** The sandbox's buttons, described once for the rail, the phone's bar and the status line. */
export function actionsOf(
  app: App,
  { playing, generation, labels }: Frame,
): Record<ActionName, ButtonOptions> {
  const { store } = app;
  const send = (command: Command) => () => store.send(command);
  const iconOnly = 'quiet icon-only';
  return {
    play: {
      label: playing ? 'Pause' : 'Play',
      icon: playing ? Pause : Play,
      look: 'primary',
      hint: 'Play or pause (P)',
      repeats: true,
      run: send({ type: playing ? 'pause' : 'play' }),
    },
    step: {
      label: 'Step',
      icon: StepForward,
      hint: 'One Step (S)',
      repeats: true,
      run: send({ type: 'step' }),
    },
    stepBack: {
      label: 'Step back',
      icon: StepBack,
      look: 'icon-only',
      hint: 'Step back (B)',
      repeats: true,
      disabled: generation === 0,
      run: send({ type: 'stepBack' }),
    },
    reset: {
      label: 'Reset',
      icon: RotateCcw,
      hint: 'Rebuild the opening, under the present rules',
      run: () => store.edit({ reset: true }, 'Reset'),
    },
    clear: {
      label: 'Clear',
      icon: Eraser,
      hint: 'Empty the field',
      run: () => store.edit({ clear: true }, 'Clear'),
    },
    randomize: {
      label: 'Randomize',
      icon: Dices,
      hint: 'New lively rules and seeds',
      repeats: true,
      run: () => randomize(app),
    },
    lively: {
      label: 'Lively rules',
      icon: Sparkles,
      hint: "Conway's rules jam in the end. These keep moving.",
      run: () => openPreset(app, LIVELY),
    },
    undo: {
      label: 'Undo',
      icon: Undo2,
      look: iconOnly,
      hint: labels.undo ? `Undo ${labels.undo}` : 'Nothing to undo',
      repeats: true,
      disabled: labels.undo === null,
      run: send({ type: 'undo' }),
    },
    redo: {
      label: 'Redo',
      icon: Redo2,
      look: iconOnly,
      hint: labels.redo ? `Redo ${labels.redo}` : 'Nothing to redo',
      repeats: true,
      disabled: labels.redo === null,
      run: send({ type: 'redo' }),
    },
  };
}
