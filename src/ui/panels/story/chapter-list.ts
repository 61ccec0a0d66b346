import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { afterRedraw } from '../../../signals.ts';
import { counted, numeral } from '../../../text/names.ts';
import type { Chapter } from '../../../text/story.ts';
import { button } from '../../widgets/controls.ts';
import type { LifeStory, Told } from './life-story.ts';

const PAGE = 4;

/** The birth, one page of fevers and breaks, and the death. `now` is the generation on show. */
export function chapterList(
  story: LifeStory,
  { life, chapters, path }: Told,
  now: number,
  panel: HTMLElement,
): TemplateResult {
  const middle = chapters.slice(1, life.death ? -1 : undefined);
  const isPast = ({ generation }: Chapter): boolean => generation <= now;
  const present = chapters.findLast(isPast);
  const nearNow = middle.findLastIndex(isPast) - PAGE / 2 + 1;
  const start = Math.max(0, Math.min(story.pageStart.value ?? nearNow, middle.length - PAGE));
  const link = (chapter: Chapter): TemplateResult =>
    html`<li>
      <button
        type="button"
        class="button quiet chapter ${chapter.kind} ${isPast(chapter) ? '' : 'ahead'}"
        aria-current=${chapter === present ? 'step' : nothing}
        @click=${() => story.goTo(chapter.shownAt, start)}
      >
        <span class="when">${chapter.when}</span> <span>${chapter.text}</span>
      </button>
    </li>`;
  const turnTo = (pageStart: number): void => {
    story.pageStart.value = pageStart;
    // At either end of the story, the button that was pressed has gone.
    afterRedraw(
      () => panel.contains(document.activeElement) || panel.querySelector<HTMLElement>('.chapter')?.focus(),
    );
  };
  // A button for one chapter would take as much room as the chapter.
  const folded = (rest: readonly Chapter[], way: string, to: number): unknown =>
    rest.length > 1
      ? html`<li>
          ${button({ label: `${numeral(rest.length)} ${way}`, look: 'quiet turner', repeats: true, run: () => turnTo(to) })}
        </li>`
      : rest.map(link);
  const fevers = counted(middle.filter(({ cause }) => cause).length, 'fever');
  return html`<div>
    <p class="help">
      ${counted(life.path.length, 'generation')}, ${fevers} and
      ${counted(path.moves, 'move')}${life.death ? '' : ' so far'}
    </p>
    <ol class="chapters">
      ${link(chapters[0])} ${folded(middle.slice(0, start), 'earlier', start - PAGE)}
      ${repeat(middle.slice(start, start + PAGE), ({ generation }) => generation, link)}
      ${folded(middle.slice(start + PAGE), 'later', start + PAGE)}
      ${chapters.slice(1 + middle.length).map(link)}
    </ol>
  </div>`;
}
