/** The words beside the board: the task and its goals, then help, the rules and the edits made. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { Check, ChevronLeft, ChevronRight, Undo2, X } from 'lucide';
import { rulesWith } from '../../../puzzles/budget.ts';
import { editText, rulesText } from '../../../puzzles/text.ts';
import { button } from '../../widgets/controls.ts';
import { icon } from '../../widgets/icon.ts';
import type { Attempt, AttemptState } from './attempt.ts';
import type { Level } from '../../../puzzles/course.ts';

const RESULT_TEXT = { open: '', won: 'Met:', lost: 'Failed:' };

export function task(attempt: Attempt, course: readonly Level[]): TemplateResult {
  const state = attempt.state.get();
  const { level } = state;
  const { name = 'Untitled', description } = level.puzzle.scenario;
  const at = course.indexOf(level);
  const neighbor = (label: string, shape: typeof Check, other: Level | undefined): TemplateResult =>
    button({
      label,
      icon: shape,
      look: 'quiet icon-only',
      disabled: !other,
      repeats: true,
      run: () => other && attempt.open(other),
    });
  return html`<div class="task-head">
      <div aria-live="polite">
        <p class="eyebrow">${level.label}</p>
        <h2>${name}</h2>
      </div>
      ${neighbor('Previous board', ChevronLeft, course[at - 1])}
      ${neighbor('Next board', ChevronRight, course[at + 1])}
    </div>
    <p class="task-text">${description}</p>
    ${goalList(state)}`;
}

export function terms(attempt: Attempt): TemplateResult {
  const { level, edits, hinted } = attempt.state.get();
  const { puzzle } = level;
  const solution = button({ label: 'Show the solution', run: () => attempt.showSolution() });
  const help = html`<div class="hint stack" ${ref(scrollIntoSight)}>
    ${puzzle.hint ? html`<p>${puzzle.hint}</p>` : nothing} ${puzzle.solution ? solution : nothing}
  </div>`;
  return html`<div aria-live="polite">${hinted ? help : nothing}</div>
    <p class="help">${rulesText(rulesWith(puzzle, edits), puzzle.scenario.edges)}</p>
    <ul class="made" aria-label="Your edits" ?hidden=${edits.length === 0}>
      ${edits.map(
        (edit) =>
          html`<li>
            ${editText(edit)}
            ${button({
              label: `Take back: ${editText(edit)}`,
              icon: Undo2,
              look: 'quiet icon-only',
              run: () => attempt.takeBack(edit),
            })}
          </li>`,
      )}
    </ul>`;
}

function scrollIntoSight(hint?: Element): void {
  // It is not yet in the page when it is handed over.
  queueMicrotask(() => hint?.scrollIntoView({ block: 'nearest' }));
}

function goalList({ level, judgment }: AttemptState): TemplateResult {
  return html`<ul class="goals" aria-label="Goals">
    ${level.puzzle.goals.map(({ text }, at) => {
      const result = judgment.goals[at];
      return html`<li data-result=${result}>
        <span class="goal-mark"> ${result === 'open' ? at + 1 : icon(result === 'won' ? Check : X)} </span>
        <span class="visually-hidden">${RESULT_TEXT[result]}</span>${text}
      </li>`;
    })}
  </ul>`;
}
