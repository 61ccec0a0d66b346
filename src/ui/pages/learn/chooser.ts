import { html, nothing, type TemplateResult } from 'lit-html';
import { Check, Star } from 'lucide';
import { icon } from '../../widgets/icon.ts';
import type { Attempt } from './attempt.ts';
import './chooser.css';
import type { Level } from './course.ts';
import { guest } from './guest.ts';
import { progress } from './progress.ts';

/** Every level of the course, none of them locked, with a check for a win and a star for par. */
export function chooser(attempt: Attempt, course: readonly Level[]): TemplateResult[] {
  return (['Lesson', 'Puzzle'] as const).map((kind) => {
    const levels = course.filter((level) => level.kind === kind);
    const opened = kind === 'Puzzle' && guest.get();
    const won = levels.filter((level) => bestOf(level) !== undefined);
    return html`<p class="eyebrow">${kind}s · ${won.length} of ${levels.length}</p>
      <div class="levels">
        ${levels.map((level, at) => levelButton(attempt, level, at + 1))}${opened ? levelButton(attempt, opened, opened.label) : nothing}
      </div>`;
  });
}

function bestOf({ id }: Level): number | undefined {
  return progress.get().best[id];
}

function levelButton(attempt: Attempt, level: Level, caption: number | string): TemplateResult {
  const best = bestOf(level);
  const atPar = best !== undefined && best <= (level.puzzle.par ?? 0);
  const result = best === undefined ? '' : atPar ? ', solved at par' : ', solved';
  const name = `${level.label}: ${level.puzzle.scenario.name ?? 'Untitled'}${result}`;
  return html`<button
    type="button"
    class="button level ${atPar ? 'at-par' : ''}"
    data-kind=${level.kind}
    title=${name}
    aria-label=${name}
    aria-current=${level === attempt.state.get().level ? 'true' : nothing}
    @click=${() => attempt.open(level)}
  >
    ${caption}${best === undefined ? nothing : icon(atPar ? Star : Check)}
  </button>`;
}
