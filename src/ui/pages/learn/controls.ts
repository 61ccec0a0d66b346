/** What sits under the board: the editor or the outcome, and the transport. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { ArrowRight, Lightbulb, Pause, Play, RotateCcw, StepBack, StepForward } from 'lucide';
import { counted } from '../../../text/names.ts';
import { button, type ButtonOptions } from '../../widgets/controls.ts';
import type { Attempt, AttemptState } from './attempt.ts';
import { editor } from './editor.ts';

export function tray(attempt: Attempt): TemplateResult {
  const state = attempt.state.get();
  const { result } = state.judgment;
  const underWay = html`<p class="muted">Select any site to inspect it. Rewind to change your edits.</p>`;
  return html`<div class="tray">
    <p role="status" data-testid="outcome">${result === 'open' ? nothing : outcome(state)}</p>
    ${state.generation === 0 ? editor(attempt) : result === 'open' ? underWay : nothing}
  </div>`;
}

/** `onward` is where a win leads. The main button keeps its place, and so the focus, through a whole attempt. */
export function transport(attempt: Attempt, onward: Pick<ButtonOptions, 'label' | 'run'>): TemplateResult {
  const { level, judgment, playing, generation, hinted } = attempt.state.get();
  const rewind = (): void => attempt.rewind();
  const main = {
    open: {
      label: playing ? 'Pause' : 'Play',
      icon: playing ? Pause : Play,
      look: 'primary play-button',
      repeats: true,
      run: () => attempt.send({ type: 'togglePlay' }),
    },
    lost: { label: 'Try again', icon: RotateCcw, run: rewind },
    won: { ...onward, icon: ArrowRight },
  }[judgment.result];
  const atStart = generation === 0;
  const buttons: ButtonOptions[] = [
    { look: 'primary', ...main },
    {
      label: 'Step back',
      icon: StepBack,
      repeats: true,
      look: 'icon-only',
      disabled: atStart,
      run: () => attempt.send({ type: 'stepBack' }),
    },
    {
      label: 'Step',
      icon: StepForward,
      repeats: true,
      look: 'icon-only',
      disabled: judgment.result !== 'open',
      run: () => attempt.send({ type: 'step' }),
    },
    { label: 'Rewind', icon: RotateCcw, look: 'icon-only', disabled: atStart, run: rewind },
  ];
  if ((level.puzzle.hint || level.puzzle.solution) && judgment.result !== 'won')
    buttons.push({ label: 'Hint', icon: Lightbulb, pressed: hinted, run: () => attempt.toggleHint() });
  return html`<div class="learn-transport">${buttons.map(button)}</div>`;
}

export function tally({ level: { puzzle }, edits, generation }: AttemptState): TemplateResult {
  return html`<p class="tally" data-testid="tally">
    <span>Step <b>${generation}</b> of ${puzzle.steps}</span>
    <span>Edits <b>${edits.length}</b> of ${puzzle.budget.edits}</span>
    ${puzzle.par ? html`<span>Par <b>${puzzle.par}</b></span>` : nothing}
  </p>`;
}

function outcome(state: AttemptState): TemplateResult {
  const { failure } = state.judgment;
  return failure
    ? html`<strong>Not yet.</strong> ${failure.text}`
    : html`<strong>${praise(state)}</strong> ${state.level.puzzle.insight}`;
}

function praise({ level: { kind, label, puzzle }, edits, helped }: AttemptState): string {
  const { par } = puzzle;
  if (kind === 'Lesson') return `${label} done.`;
  if (helped) return 'That is one way.';
  if (par === undefined) return 'Solved.';
  if (edits.length > par) return `Solved in ${counted(edits.length, 'edit')}; par is ${par}.`;
  return edits.length === par ? 'Solved at par.' : 'Solved under par.';
}
