import { html, nothing, type TemplateResult } from 'lit-html';
import type { Challenge } from '../../../puzzles/schema.ts';
import { bestKnownScore, SCORE_NAMES, type ScoreName } from '../../../puzzles/score.ts';
import { capitalized } from '../../../text/names.ts';
import { learnStore } from '../../panels/runs/stores.ts';
import { button } from '../../widgets/controls.ts';
import type { Attempt } from './attempt.ts';
import { badge } from './card.ts';
import { bestScoreOn } from './marks.ts';

/** The player's bests in a challenge, each of which loads its solution, beside the best known. */
export function scoreTable(attempt: Attempt, challenge: Challenge): TemplateResult {
  const { level } = attempt.state.get();
  const [bests, scores] = [learnStore.bestsOn(level.id), bestScoreOn(level)];
  const known = bestKnownScore(challenge);
  const own = (name: ScoreName): TemplateResult | string => {
    if (!bests || !scores) return '–';
    const score = scores[name];
    const run = (): void => attempt.load({ edits: bests[name].solution, source: 'best' });
    return html`${button({ label: String(score), hint: `Load your solution with the fewest ${name}`, run })}
    ${score <= known[name] ? badge('star') : nothing}`;
  };
  const row = (name: ScoreName): TemplateResult =>
    html`<tr>
      <th scope="row">${capitalized(name)}</th>
      <td>${own(name)}</td>
      <td>${known[name]}</td>
    </tr>`;
  return html`<table class="scores" aria-label="Scores">
    <tr>
      <th scope="col">Fewest</th>
      <th scope="col">Your best</th>
      <th scope="col">Best known</th>
    </tr>
    ${SCORE_NAMES.map(row)}
  </table>`;
}
