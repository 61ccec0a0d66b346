/** Learn's views, and the addresses that show them: `#learn` for the map, `#learn/puzzles/harbor` for a board. */
import type { Level } from '../../../puzzles/course.ts';
import type { PuzzleEdit } from '../../../puzzles/puzzle.ts';
import { onChange, signal } from '../../../signals.ts';
import { OPENED } from '../../../storage/kinds/learn.ts';
import { MAKER_PLACE, type App, type Page } from '../../panels/app.ts';
import { element } from '../../widgets/controls.ts';
import { liveView } from '../../widgets/live-view.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import { currentAddress, currentPage, goTo, placeInAddress } from '../route.ts';
import { Board } from './board.ts';
import type { Learn, PlayedLevel } from './learn.ts';
import { createMap } from './map.ts';
import { arrival, loadCourse, readStoredPuzzle } from './opened-puzzle.ts';

type LoadMaker = () => Promise<{ showMaker: (learn: Learn, place: string) => void }>;

/** The page fills once a worker has laid out the boards. */
export function createLearnPage(app: App, loadMaker: LoadMaker): Page {
  const page = element('div', 'learn');
  const shown = signal<Page | null>(null);
  const present = (view: Page): void => {
    shown.value = view;
    page.parentElement?.scrollTo({ top: 0 });
  };
  loadCourse()
    .then((course) => followAddress(app, course, present, loadMaker))
    .catch(notifyOfError);
  return {
    view: liveView(page, () => shown.value?.view),
    get share() {
      return shown.value?.share?.bind(shown.value);
    },
  };
}

function followAddress(
  app: App,
  course: readonly Level[],
  present: (view: Page) => void,
  loadMaker: LoadMaker,
): void {
  /** How to show each place again when Back or Forward comes to it. */
  const places = new Map<string, () => void>();
  let shownPlace: string | undefined;
  let board: Board | undefined;

  const play = (level: PlayedLevel, linked?: readonly PuzzleEdit[]): void => {
    board ??= new Board(learn, course, level);
    board.attempt.open(level, linked);
    present(board);
  };
  const learn: Learn = {
    app,
    showMap: () => goTo('learn', ''),
    show: present,
    playDraft(puzzle, draft) {
      goTo('learn', (shownPlace = `${MAKER_PLACE}/${draft.id}/play`));
      play({ id: `${MAKER_PLACE}/${draft.id}`, kind: 'Opened', label: 'Your draft', puzzle, draft });
    },
  };
  const map = createMap(learn, course);

  const playOpened = async (place: string): Promise<void> => {
    const level = await readStoredPuzzle(place).catch(notifyOfError);
    if (currentPage.value !== 'learn' || placeInAddress() !== place) return;
    if (level) play(level);
    else goTo('learn', '', 'replace');
  };
  const make = async (place: string): Promise<void> => {
    const { showMaker } = await loadMaker();
    if (place === shownPlace) showMaker(learn, place);
  };
  places.set('', () => present(map));
  for (const level of course) places.set(level.id, () => play(level));

  const follow = (): void => {
    const [place, arrived] = [placeInAddress(), arrival.value];
    if (currentPage.value !== 'learn') return;
    const isNew = place !== shownPlace;
    shownPlace = place;
    if (arrived && arrived.level.id === place) {
      arrival.value = null;
      play(arrived.level, arrived.linked);
    } else if (!isNew) return;
    else if (places.has(place)) places.get(place)?.();
    else if (place.split('/')[0] === OPENED) void playOpened(place);
    else if (place.split('/')[0] === MAKER_PLACE) make(place).catch(notifyOfError);
    else goTo('learn', '', 'replace');
  };
  onChange(() => [currentAddress.value, arrival.value], follow);
  follow();
}
