/** The whole course in chapters, none of it locked. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { ArrowRight, FolderOpen, Puzzle as PuzzleIcon } from 'lucide';
import type { Level } from '../../../puzzles/course.ts';
import { afterRedraw } from '../../../signals.ts';
import { PUZZLE, type OpenedPuzzle } from '../../../storage/kinds/learn.ts';
import { PREFERENCES } from '../../../storage/preferences.ts';
import type { Page } from '../../panels/app.ts';
import { documents, environment } from '../../browser-storage.ts';
import { button, element } from '../../widgets/controls.ts';
import { icon } from '../../widgets/icon.ts';
import { liveView, whileShown } from '../../widgets/live-view.ts';
import { draftCards } from './drafts.ts';
import { goTo } from '../route.ts';
import { badge, card, levelCard } from './card.ts';
import { choosePuzzleFile } from './exits.ts';
import type { Learn } from './learn.ts';
import './map.css';
import { markOf } from './awards.ts';
import { openedLevels } from './opened-puzzle.ts';
import { reveal } from '../../widgets/reveal.ts';

export function createMap(learn: Learn, course: readonly Level[]): Page {
  const map = element('nav', 'course-map', { ariaLabel: 'Lessons and puzzles' });
  const chapters = [...new Set(course.map(({ chapter }) => chapter))];

  const arriving = whileShown(() => {
    afterRedraw(() => reveal(map.querySelector('[aria-current]')));
    return () => {};
  });

  const view = liveView(map, () => {
    const next = nextToPlay(course);
    const chapter = (name: string | undefined): TemplateResult => {
      const levels = course.filter((level) => level.chapter === name);
      const cards = levels.map((level) => levelCard(level, level === next));
      return section(name, `${levels.filter(markOf).length} of ${levels.length}`, cards);
    };
    const open = (): void => choosePuzzleFile(learn.app);
    const own = [
      ...draftCards(),
      ...documents.list(PUZZLE).map(({ value }) => openedCard(value)),
      card({ name: 'Open a puzzle', picture: icon(FolderOpen), run: open }),
    ];
    return html`${head(course, next)} ${chapters.map(chapter)} ${section('Your own', '', own)}${arriving}`;
  });
  return { view };
}

/** The first unsolved level, counting on from the one that was open last. */
function nextToPlay(course: readonly Level[]): Level | undefined {
  const last = course.findIndex(({ id }) => id === environment.local.get(PREFERENCES.level));
  return [...course.slice(Math.max(0, last)), ...course].find((level) => !markOf(level));
}

function head(course: readonly Level[], next: Level | undefined): TemplateResult {
  const marks = course.map(markOf).filter(Boolean);
  const stars = marks.filter((mark) => mark === 'star');
  const starrable = course.filter(({ puzzle }) => puzzle.par ?? puzzle.challenge);
  const onward = (level: Level): TemplateResult =>
    button({
      label: `${marks.length > 0 ? 'Continue' : 'Start'} with ${level.puzzle.scenario.name}`,
      icon: ArrowRight,
      look: 'primary',
      run: () => goTo('learn', level.id),
    });
  return html`<header class="map-head row">
    <h2>The course</h2>
    <p>
      ${badge('check')} <span><b>${marks.length}</b> of ${course.length} solved</span>
    </p>
    <p>
      ${badge('star')} <span><b>${stars.length}</b> of ${starrable.length} stars</span>
    </p>
    ${next ? onward(next) : nothing}
  </header>`;
}

function section(name: string | undefined, count: string, cards: unknown): TemplateResult {
  return html`<section class="course-chapter">
    <div class="chapter-head">
      <h3>${name}</h3>
      <p>${count}</p>
    </div>
    <div class="cards">${cards}</div>
  </section>`;
}

/** Its board is pictured once it has been read. */
function openedCard({ level: id, name }: OpenedPuzzle): TemplateResult {
  const level = openedLevels.get(id);
  if (level) return levelCard(level);
  const note = 'Opened puzzle';
  return card({
    name,
    note,
    label: `${note}: ${name}`,
    picture: icon(PuzzleIcon),
    run: () => goTo('learn', id),
  });
}
