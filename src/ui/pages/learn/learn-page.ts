import { html, render } from 'lit-html';
import type { Level } from '../../../puzzles/course.ts';
import type { App, Page } from '../../panels/app.ts';
import { learnStore } from '../../panels/runs/stores.ts';
import { fileJob } from '../../panels/share/file-worker.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import { element, type ButtonOptions } from '../../widgets/controls.ts';
import { createInspector } from '../../panels/inspector/inspector.ts';
import { StageView } from '../../stage/stage-view.ts';
import { bindTransportKeys } from '../../widgets/transport-keys.ts';
import { Attempt } from './attempt.ts';
import { task, terms } from './brief.ts';
import { chooser } from './chooser.ts';
import { tally, transport, tray } from './controls.ts';
import { quickEdit } from './editor.ts';
import { exits, sharePuzzle } from './exits.ts';
import './learn.css';
import { highlightsOf } from './highlights.ts';
import { openedLevel, readOpenedPuzzle } from './opened-puzzle.ts';

/** The page fills once a worker has laid out the boards. */
export function createLearnPage(app: App): Page {
  const page = element('div', 'learn');
  let attempt: Attempt | undefined;
  const start = async (): Promise<void> => {
    const course = await fileJob((files) => files.readCourse());
    const last = learnStore.progress.get().level;
    if (last?.startsWith('opened') && !openedLevel.get()) await readOpenedPuzzle().catch(() => null);
    attempt = new Attempt(openedLevel.get() ?? course.find(({ id }) => id === last) ?? course[0]);
    fillPage(page, app, course, attempt);
  };
  start().catch(notifyOfError);
  return {
    element: page,
    hide: () => attempt?.store.pausePlay(),
    share: () => attempt && sharePuzzle(attempt.state.get().level.puzzle),
  };
}

function fillPage(page: HTMLElement, app: App, course: readonly Level[], attempt: Attempt): void {
  const stage = new StageView(attempt.store, {
    tools: false,
    // The first press only selects, so that looking never costs an edit.
    onPress: (site, wasSelected) =>
      wasSelected && attempt.state.get().generation === 0 && quickEdit(attempt, site),
  });
  const inspector = createInspector(attempt.store);

  const onward = (level: Level): Pick<ButtonOptions, 'label' | 'run'> => {
    const next = level.kind === 'Opened' ? undefined : course.at(course.indexOf(level) + 1);
    if (!next) return { label: 'Go to the sandbox', run: () => app.goTo('sandbox') };
    const label = next.kind === level.kind ? `Next ${next.kind.toLowerCase()}` : 'Start the puzzles';
    return { label, run: () => attempt.open(next) };
  };

  const draw = (): void => {
    const state = attempt.state.get();
    stage.setOverlay('goals', highlightsOf(state));
    render(
      html`<div class="play">
          <section class="task stack" aria-label="Task">${task(attempt, course)}</section>
          <section class="board" aria-label="Board" data-result=${state.judgment.result}>
            ${tally(state)}
            <div class="stage-box">${stage.element}</div>
            ${tray(attempt)} ${transport(attempt, onward(state.level))}
          </section>
        </div>
        <section class="terms stack" aria-label="Help and rules">${terms(attempt)}</section>
        ${inspector}
        <nav class="course stack" aria-label="Lessons and puzzles">
          ${chooser(attempt, course)} ${exits(app, attempt)}
        </nav>`,
      page,
    );
  };
  attempt.state.subscribe(({ level, judgment }, before) => {
    draw();
    // So that Enter moves on, wherever the attempt was started from.
    if (judgment.result === 'won' && before?.judgment.result !== 'won')
      page.querySelector<HTMLElement>('.learn-transport .primary')?.focus();
    if (level === before?.level) return;
    learnStore.updateProgress({ tourOffered: true, level: level.id });
    // On a phone the chooser lies far below the board.
    page.parentElement?.scrollTo({ top: 0 });
  });
  learnStore.progress.listen(draw);
  openedLevel.listen((level) => level && attempt.open(level));
  bindTransportKeys(page, (command) => attempt.send(command));
}
