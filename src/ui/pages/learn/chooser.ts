import { html, nothing, type TemplateResult } from 'lit-html';
import { Check, Star } from 'lucide';
import { icon } from '../../widgets/icon.ts';
import type { Attempt } from './attempt.ts';
import './chooser.css';
import type { Level } from '../../../puzzles/course.ts';
import { learnStore } from '../../panels/runs/stores.ts';
import { button } from '../../widgets/controls.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import { openedLevel, readOpenedPuzzle } from './opened-puzzle.ts';

/** Every level of the course, none of them locked, with a check for a win and a star for par. */
export function chooser(attempt: Attempt, course: readonly Level[]): TemplateResult[] {
  return (['Lesson', 'Puzzle'] as const).map((kind) => {
    const levels = course.filter((level) => level.kind === kind);
    const won = levels.filter((level) => bestOf(level) !== undefined);
    return html`<p class="eyebrow">${kind}s · ${won.length} of ${levels.length}</p>
      <div class="levels">
        ${levels.map((level, at) => levelButton(attempt, level, at + 1))}${kind === 'Puzzle' ? openedButton(attempt) : nothing}
      </div>`;
  });
}

function openedButton(attempt: Attempt): TemplateResult | typeof nothing {
  const level = openedLevel.get();
  if (level) return levelButton(attempt, level, level.label);
  if (!learnStore.hasOpenedPuzzle) return nothing;
  const run = (): void => void readOpenedPuzzle().catch(notifyOfError);
  return button({ label: 'Opened puzzle', look: 'level opened', run });
}

function bestOf({ id }: Level): number | undefined {
  return learnStore.progress.get().best[id];
}

function levelButton(attempt: Attempt, level: Level, caption: number | string): TemplateResult {
  const best = bestOf(level);
  const atPar = best !== undefined && best <= (level.puzzle.par ?? 0);
  const result = best === undefined ? '' : atPar ? ', solved at par' : ', solved';
  const name = `${level.label}: ${level.puzzle.scenario.name ?? 'Untitled'}${result}`;
  return html`<button
    type="button"
    class="button level ${atPar ? 'at-par' : ''} ${level.kind === 'Opened' ? 'opened' : ''}"
    title=${name}
    aria-label=${name}
    aria-current=${level === attempt.state.get().level ? 'true' : nothing}
    @click=${() => attempt.open(level)}
  >
    ${caption}${best === undefined ? nothing : icon(atPar ? Star : Check)}
  </button>`;
}
