/** What sits above and under the board: the tally with Undo and Redo, the cause of a loss, and the transport. */
import { html, nothing, type TemplateResult } from 'lit-html';
import {
  ArrowRight,
  Lightbulb,
  Pause,
  Play,
  Redo2,
  Repeat,
  Scan,
  SkipBack,
  StepBack,
  StepForward,
  Undo2,
  ZoomIn,
  type IconNode,
} from 'lucide';
import { INSPECTOR_PARTS } from '../../../puzzles/schema.ts';
import { clamp } from '../../../render/camera.ts';
import type { Command } from '../../../session/commands.ts';
import { verdictOf } from '../../../text/verdict.ts';
import { voteRose } from '../../panels/inspector/vote-rose.ts';
import { button, type ButtonOptions } from '../../widgets/controls.ts';
import type { Attempt } from './attempt.ts';

/** The most sites across at which a phone draws compasses, and a finger can pick one. */
const CLOSE_SPAN = 20;

/** `onward` is where a win leads. The main button keeps its place, and so the focus, through a whole attempt. */
export function transport(attempt: Attempt, onward: Pick<ButtonOptions, 'label' | 'run'>): TemplateResult {
  const { level, judgment, playing, hinted, win } = attempt.state.value;
  const { hint, solution, challenge } = level.puzzle;
  const rewind = (): void => attempt.rewind();
  const play = {
    label: playing ? 'Pause' : 'Play',
    icon: playing ? Pause : Play,
    look: 'primary play-button',
    repeats: true,
    run: () => attempt.send({ type: 'togglePlay' }),
  };
  const retry = { label: 'Try again', icon: SkipBack, run: rewind };
  const atStart = attempt.isAtStart;
  const buttons: ButtonOptions[] = [
    { look: 'primary', ...(win ? { ...onward, icon: ArrowRight } : judgment.failure ? retry : play) },
    { label: 'Rewind', icon: SkipBack, look: 'icon-only', disabled: atStart, run: rewind },
    sender(attempt, 'Step back', StepBack, { type: 'stepBack' }, !atStart),
    win
      ? { label: 'Watch again', icon: Repeat, look: 'icon-only', run: () => attempt.replay() }
      : sender(attempt, 'Step', StepForward, { type: 'step' }, judgment.result === 'open'),
  ];
  if ((hint || solution || challenge) && !win)
    buttons.push({ label: 'Hint', icon: Lightbulb, pressed: hinted, run: () => attempt.toggleHint() });
  return html`<div class="learn-transport">${buttons.map(button)}</div>`;
}

export function tally(attempt: Attempt): TemplateResult {
  const { level, edits, generation } = attempt.state.value;
  const { steps, budget, par, bestKnown, challenge } = level.puzzle;
  const { history } = attempt;
  return html`<div class="tally line">
    <p data-testid="tally">
      <span>Step <b>${generation}</b> of ${steps}</span>
      <span>${challenge ? 'Organisms' : 'Edits'} <b>${edits.length}</b> of ${budget.edits}</span>
      ${par ? html`<span>${bestKnown ? 'Best known' : 'Par'} <b>${par}</b></span>` : nothing}
    </p>
    ${level.puzzle.scenario.size > CLOSE_SPAN || !attempt.store.isFitted.value ? zoomButton(attempt) : nothing}
    ${button(sender(attempt, 'Undo', Undo2, { type: 'undo' }, history.canMove(-1)))}
    ${button(sender(attempt, 'Redo', Redo2, { type: 'redo' }, history.canMove(1)))}
  </div>`;
}

/** The inspector's verdict and rose, for screens on which the inspector is under the first screen. */
export function smallInspector(attempt: Attempt): TemplateResult | typeof nothing {
  const { level, win, judgment } = attempt.state.value;
  const { inspector: parts = INSPECTOR_PARTS, challenge } = level.puzzle;
  const inspection = attempt.store.frame?.inspection;
  // While a crew is being built, its controls need the room.
  if (!inspection || win || judgment.failure || (challenge && attempt.isAtStart)) return nothing;
  const { body } = inspection;
  return html`${body && parts.includes('rose') ? html`<div class="small-rose" aria-hidden="true">${voteRose(body)}</div>` : nothing}
  ${parts.includes('verdict') ? html`<p class="small-verdict" aria-hidden="true">${verdictOf(inspection)}</p>` : nothing}`;
}

export function failure(attempt: Attempt): TemplateResult | typeof nothing {
  const { judgment } = attempt.state.value;
  const title = attempt.history.gift === 'linked' ? 'The link’s solution loses.' : 'Not yet.';
  return judgment.failure ? html`<strong>${title}</strong> ${judgment.failure.text}` : nothing;
}

/** Closes in on the selection, or else on the middle. */
function zoomButton({ store, state }: Attempt): TemplateResult {
  const look = 'icon-only';
  if (!store.isFitted.value)
    return button({ label: 'Fit the field', icon: Scan, look, run: () => store.setView({ camera: null }) });
  const run = (): void => {
    const { size } = state.value.level.puzzle.scenario;
    const center = store.asked.selection ?? [size / 2, size / 2];
    const [x, y] = center.map((site) => clamp(site, CLOSE_SPAN / 2, size - CLOSE_SPAN / 2));
    store.setView({ camera: { x, y, span: CLOSE_SPAN } });
  };
  return button({ label: 'Zoom to the selection', icon: ZoomIn, look, run });
}

function sender(
  attempt: Attempt,
  label: string,
  icon: IconNode,
  command: Command,
  enabled: boolean,
): ButtonOptions {
  return {
    label,
    icon,
    look: 'icon-only',
    repeats: true,
    disabled: !enabled,
    run: () => attempt.send(command),
  };
}
