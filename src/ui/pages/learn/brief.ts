/** The words beside the board: the task and its goals, the hint, the rules and the edits made. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { Check, ChevronLeft, ChevronRight, LayoutGrid, Pencil, X, type IconNode } from 'lucide';
import { rulesWith } from '../../../puzzles/budget.ts';
import type { Level } from '../../../puzzles/course.ts';
import type { Puzzle, PuzzleEdit } from '../../../puzzles/puzzle.ts';
import { SCORE_NAMES } from '../../../puzzles/score.ts';
import { editText, boardRulesText } from '../../../puzzles/text.ts';
import type { Doc } from '../../../storage/document.ts';
import type { BoardEdits } from '../../../storage/kinds/learn.ts';
import { bringForward } from '../../../storage/open-board.ts';
import { rulebookText } from '../../../text/composition.ts';
import { counted } from '../../../text/names.ts';
import { documents } from '../../browser-storage.ts';
import { button } from '../../widgets/controls.ts';
import { icon } from '../../widgets/icon.ts';
import { goTo } from '../route.ts';
import type { Attempt, AttemptState } from './attempt.ts';
import './brief.css';
import { badge, titleOf } from './card.ts';
import type { Edits } from './edit-history.ts';
import type { Learn } from './learn.ts';
import { markOf } from './awards.ts';
import { scoreLine, scoreTable } from './scores.ts';

const RESULT_TEXT = { open: '', won: 'Met:', lost: 'Failed:' };
const SOURCE_TEXT = {
  shown: 'A solution shown',
  linked: 'The solution from the link',
  best: 'One of your bests',
  variation: 'Your variation',
};

export function task(state: AttemptState, learn: Learn, previous?: Level, next?: Level): TemplateResult {
  const { level } = state;
  const { draft, puzzle } = level;
  const { description } = puzzle.scenario;
  const mark = markOf(level);
  const look = 'quiet icon-only';
  const neighbor = (label: string, shape: IconNode, other: Level | undefined): TemplateResult =>
    button({
      label,
      icon: shape,
      look,
      disabled: !other,
      repeats: true,
      run: () => goTo('learn', other?.id),
    });
  const out = draft
    ? { label: 'Editor', icon: Pencil, run: () => draft.back() }
    : { label: 'Map', icon: LayoutGrid, run: () => learn.showMap() };
  return html`<div class="task-head">
      <div aria-live="polite">
        <p class="eyebrow">${level.label} ${mark ? badge(mark) : nothing}</p>
        <h2>${titleOf(level)}</h2>
      </div>
      <div class="task-nav">
        ${level.chapter ? neighbor('Previous board', ChevronLeft, previous) : nothing}
        ${button({ ...out, look: 'quiet' })}
        ${level.chapter ? neighbor('Next board', ChevronRight, next) : nothing}
      </div>
    </div>
    ${puzzle.warning ? html`<p class="refusal">${puzzle.warning}</p>` : nothing}
    <p class="task-text" tabindex="0">${description}</p>
    ${goalList(state)} ${puzzle.challenge && !state.win ? scoreLine(level, puzzle.challenge) : nothing}`;
}

export function hint(attempt: Attempt): TemplateResult | typeof nothing {
  const { level, hinted } = attempt.state.value;
  const { hint: text, solution, challenge } = level.puzzle;
  if (!hinted) return sourceLine(attempt);
  const show = (label: string, edits: Edits): TemplateResult =>
    button({ label, run: () => attempt.load({ edits, source: 'shown' }) });
  return html`<div class="hint stack" tabindex="0">
    ${text ? html`<p>${text}</p>` : nothing}
    <div class="row">
      ${solution ? show('Show the solution', solution) : nothing}
      ${SCORE_NAMES.map((name) =>
        challenge
          ? show(name === 'steps' ? 'Show the fastest' : 'Show the smallest', challenge[name].solution)
          : nothing,
      )}
    </div>
  </div>`;
}

export function terms(attempt: Attempt): TemplateResult {
  const { level, edits } = attempt.state.value;
  const { puzzle } = level;
  const { variation, present, others } = attempt.history;
  const resume = (): void => attempt.load({ edits: variation, source: 'variation' });
  const made = (edit: PuzzleEdit): TemplateResult =>
    html`<li>
      ${editText(edit)}
      ${button({ label: `Take back: ${editText(edit)}`, icon: X, look: 'quiet icon-only', run: () => attempt.takeBack(edit) })}
    </li>`;
  return html`${puzzle.challenge ? scoreTable(attempt, puzzle.challenge) : nothing}
    ${others.map(otherVersion)}
    ${variation.length > 0 && !present.source ? button({ label: 'Back to my variation', run: resume }) : nothing}
    <p class="help">
      ${boardRulesText(rulesWith(puzzle, edits), puzzle.scenario.edges)}
      ${rulebookText(puzzle.scenario).replace(/.+/, 'It is played $&.')}
    </p>
    <ul class="made" aria-label="Your edits" ?hidden=${edits.length === 0 || Boolean(puzzle.challenge)}>
      ${edits.map(made)}
    </ul>
    ${puzzle.challenge ? buildKeys(puzzle) : nothing}`;
}

function otherVersion(version: Doc<BoardEdits>): TemplateResult {
  const label = `Switch to my other version, of ${counted(version.value.edits.length, 'edit')}`;
  return button({ label, run: () => bringForward(documents, version) });
}

/** Says so when the edits on the board are not the player's own, which are kept meanwhile. */
function sourceLine(attempt: Attempt): TemplateResult | typeof nothing {
  const { present, own } = attempt.history;
  if (!present.source) return nothing;
  const label = own.length > 0 ? 'Back to my edits' : 'Start my own';
  return html`<div class="hint source row">
    ${SOURCE_TEXT[present.source]} ${button({ label, run: () => attempt.load({ edits: own }) })}
  </div>`;
}

function buildKeys({ rules }: Puzzle): TemplateResult {
  return html`<p class="help build-keys">
    <kbd>Arrows</kbd> select, <kbd>Enter</kbd> places or erases, <kbd>A</kbd> and
    <kbd>Z</kbd> aim${rules.interval > 0 ? html`, <kbd>X</kbd> flips the sense` : nothing}.
  </p>`;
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
