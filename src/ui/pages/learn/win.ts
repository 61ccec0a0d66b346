/** What a win says: the mark, the praise, and how far the chapter has come. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { ChartLine, Share2 } from 'lucide';
import CURVES from '../../../../assets/curves.json';
import type { Level } from '../../../puzzles/course.ts';
import { lowestScores, scoreOf, SCORE_NAMES, type Score } from '../../../puzzles/score.ts';
import { counted } from '../../../text/names.ts';
import { button } from '../../widgets/controls.ts';
import { goTo } from '../route.ts';
import type { AttemptState } from './attempt.ts';
import { badge } from './card.ts';
import { hasScore, sharePuzzle, shareSolution } from './share.ts';
import { markOf, type Mark, type Win } from './awards.ts';
import './win.css';

interface Praise {
  readonly mark?: Mark;
  readonly title: string;
  readonly detail?: string;
}

const GIFT_TITLES = { shown: 'That is one way', linked: 'The link’s solution wins' };

export function winPanel(state: AttemptState, win: Win, course: readonly Level[]): TemplateResult {
  const { level } = state;
  const { mark, title, detail } = praiseOf(state, win);
  const shares = html`<div class="shares row">
    ${button({ label: 'Share my score', icon: Share2, run: () => sharePuzzle(state) })}
    ${button({ label: 'Share my solution', look: 'quiet', run: () => shareSolution(state) })}
  </div>`;
  const curve = CURVES.find(({ lesson }) => lesson === level.id);
  const chapter = level.chapter ? course.filter((other) => other.chapter === level.chapter) : [];
  const pip = (other: Level): TemplateResult => {
    const earned = markOf(other);
    return html`<li class=${other.id === level.id ? 'here' : ''}>${earned ? badge(earned) : nothing}</li>`;
  };
  return html`<div class="win" data-mark=${mark ?? 'none'}>
    <div class="medal">${badge(mark ?? 'check')}</div>
    <div class="win-words stack">
      <h2>${title}</h2>
      ${detail ? html`<p class="muted">${detail}</p>` : nothing}
      ${level.puzzle.insight ? html`<p>${level.puzzle.insight}</p>` : nothing}
      ${hasScore(state) ? shares : nothing}
      ${curve && button({ label: 'Draw the curve', icon: ChartLine, run: () => goTo('atlas', curve.id) })}
    </div>
    <ol class="pips row" aria-hidden="true" ?hidden=${chapter.length === 0}>
      ${chapter.map(pip)}
    </ol>
  </div>`;
}

function praiseOf({ level, edits }: AttemptState, { gift, steps, improved }: Win): Praise {
  const { par, bestKnown, challenge } = level.puzzle;
  const scores = `${counted(edits.length, 'organism')} in ${counted(steps, 'Step')}.`;
  if (level.kind === 'Lesson') return { mark: 'check', title: `${level.label} done` };
  if (gift) {
    const reason =
      'A solution that you were given earns no mark. Win another way, or come back and make it yourself.';
    return { title: GIFT_TITLES[gift], detail: challenge ? `${scores} ${reason}` : reason };
  }
  if (challenge) {
    const known = lowestScores(challenge);
    const title = challengeTitle(scoreOf({ solution: edits, steps }), known, improved.length > 0);
    const record = `The best known are ${known.organisms} and ${known.steps}.`;
    return { mark: markOf(level), title, detail: `${scores} ${record}` };
  }
  const made = counted(edits.length, 'edit');
  if (par === undefined || level.draft) return { mark: 'check', title: `Solved in ${made}` };
  if (edits.length > par)
    return { mark: 'check', title: `Solved in ${made}`, detail: `The star is for ${par}.` };
  if (edits.length === par)
    return { mark: 'star', title: bestKnown ? 'As good as the best known' : 'Solved at par' };
  return { mark: 'star', title: bestKnown ? 'Better than the best known' : 'Solved under par' };
}

function challengeTitle(score: Score, known: Score, improved: boolean): string {
  if (SCORE_NAMES.some((name) => score[name] < known[name])) return 'Better than the best known';
  if (SCORE_NAMES.every((name) => score[name] === known[name])) return 'As good as the best known';
  if (improved) return 'Your best yet';
  if (score.organisms === known.organisms) return 'As small as the best known';
  return score.steps === known.steps ? 'As fast as the best known' : 'Solved';
}
