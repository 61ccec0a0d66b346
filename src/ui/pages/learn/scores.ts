import { html, nothing, type TemplateResult } from 'lit-html';
import type { Challenge } from '../../../puzzles/schema.ts';
import { lowestScores, SCORE_NAMES, type ScoreName } from '../../../puzzles/score.ts';
import { capitalized, counted } from '../../../text/names.ts';
import { button } from '../../widgets/controls.ts';
import type { Attempt } from './attempt.ts';
import { badge } from './card.ts';
import type { PlayedLevel } from './learn.ts';
import { bestScoreOn, bestsOn } from './awards.ts';

/** The table in a line, for screens on which it is out of sight. */
export function scoreLine(level: PlayedLevel, challenge: Challenge): TemplateResult {
  const [known, own] = [lowestScores(challenge), bestScoreOn(level)];
  return html`<p class="score-line muted">
    Best known: ${counted(known.organisms, 'organism')}, or ${counted(known.steps, 'Step')}.
    ${own ? `Yours: ${own.organisms}, or ${own.steps}.` : nothing}
  </p>`;
}

/** The player's bests in a challenge, each of which loads its solution, beside the best known. */
export function scoreTable(attempt: Attempt, challenge: Challenge): TemplateResult {
  const { level } = attempt.state.value;
  const [bests, scores] = [bestsOn(level), bestScoreOn(level)];
  const known = lowestScores(challenge);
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
