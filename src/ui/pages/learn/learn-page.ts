import { html, render } from 'lit-html';
import type { App, Page } from '../../panels/app.ts';
import { element, type ButtonOptions } from '../../widgets/controls.ts';
import { createInspector } from '../../panels/inspector/inspector.ts';
import { StageView } from '../../stage/stage-view.ts';
import { bindTransportKeys } from '../../widgets/transport-keys.ts';
import { Attempt } from './attempt.ts';
import { task, terms } from './brief.ts';
import { chooser } from './chooser.ts';
import { tally, transport, tray } from './controls.ts';
import { readCourse, type Level } from './course.ts';
import { quickEdit } from './editor.ts';
import { exits, sharePuzzle } from './exits.ts';
import { guest } from './guest.ts';
import './learn.css';
import { highlightsOf } from './highlights.ts';
import { progress, updateProgress } from './progress.ts';

export function createLearnPage(app: App): Page {
  const page = element('div', 'learn');
  const course = readCourse();
  const attempt = new Attempt(
    [...course, guest.get()].find((level) => level?.id === progress.get().level) ?? course[0],
  );
  const stage = new StageView(attempt.store, {
    tools: false,
    // The first press only selects, so that looking never costs an edit.
    onPress: (site, wasSelected) =>
      wasSelected && attempt.state.get().generation === 0 && quickEdit(attempt, site),
  });
  const inspector = createInspector(attempt.store, { editable: false });

  const onward = (level: Level): Pick<ButtonOptions, 'label' | 'run'> => {
    const next = level.kind === 'Guest' ? undefined : course.at(course.indexOf(level) + 1);
    if (!next) return { label: 'Go to the sandbox', run: () => app.goTo('sandbox') };
    const label = next.kind === level.kind ? `Next ${next.kind.toLowerCase()}` : 'Start the puzzles';
    return { label, run: () => attempt.open(next) };
  };

  const draw = (): void => {
    const state = attempt.state.get();
    stage.setOverlay(highlightsOf(state));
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
    updateProgress({ tourOffered: true, level: level.id });
    // On a phone the chooser lies far below the board.
    window.scrollTo({ top: 0 });
  });
  progress.listen(draw);
  guest.listen((level) => level && attempt.open(level));
  bindTransportKeys(page, (command) => attempt.send(command));
  return {
    element: page,
    hide: () => attempt.store.send({ type: 'pause' }),
    share: () => sharePuzzle(attempt.state.get().level.puzzle),
  };
}
