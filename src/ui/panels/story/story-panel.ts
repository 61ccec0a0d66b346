import { html, nothing, render, type TemplateResult } from 'lit-html';
import { samePoint, type Point } from '../../../../systems/index.ts';
import type { Log } from '../../../history/log-mirror.ts';
import type { Life } from '../../../history/story.ts';
import { drawLifePath, lifePathOf } from '../../../render/life-path.ts';
import type { Picked } from '../../../session/selection.ts';
import { chaptersOf } from '../../../text/story.ts';
import type { Painter } from '../../stage/highlights.ts';
import { button } from '../../widgets/controls.ts';
import type { App } from '../app.ts';
import { createAsker, goToMoment, lookAt, questions, replayProgress } from '../questions.ts';
import { chapterList, type ChapterActions, type Told } from './chapter-list.ts';
import { FeverTrace } from './fever-trace.ts';
import './story.css';

/** The selected organism's life, from its birth to its death or the end of the timeline. */
export class StoryPanel {
  /** What `told`, the open question and `isStopped` belong to. */
  private subject: { log: Log; pick: number | undefined } | null = null;
  private told: Told | null = null;
  private isStopped = false;
  /** The first chapter on the page, once the player has turned it. Until then it keeps to the present. */
  private pageStart: number | null = null;
  private needsScroll = false;
  private closers: (() => void)[] = [];
  private readonly trace: FeverTrace;
  private readonly asker = createAsker(
    () => this.update(),
    () => (this.isStopped = true),
  );

  private readonly actions: ChapterActions = {
    goTo: (generation, pageStart) => this.goTo(generation, pageStart),
    turnTo: (pageStart) => {
      this.pageStart = pageStart;
      this.update();
      // At either end of the story, the button that was pressed has gone.
      if (!this.element.contains(document.activeElement))
        this.element.querySelector<HTMLElement>('.chapter')?.focus();
    },
  };

  constructor(
    private readonly app: App,
    private readonly element: HTMLElement,
  ) {
    this.trace = new FeverTrace(app, element, () => this.update());
  }

  setOpen(isOpen: boolean): void {
    for (const close of this.closers.splice(0)) close();
    this.forget();
    this.trace.close();
    this.app.stage.setOverlay('story', []);
    render(nothing, this.element);
    if (!isOpen) return;
    this.needsScroll = true;
    this.closers = [questions.hold()];
    this.closers.push(this.app.store.subscribeThrottled(() => this.update()));
  }

  private forget(): void {
    this.asker.cancel();
    [this.subject, this.told, this.isStopped, this.pageStart] = [null, null, false, null];
  }

  private update(): void {
    const { frame, log } = this.app.store;
    if (!frame || this.closers.length === 0) return;
    const { picked, seeking, end } = frame;
    const isSameOrganism = seeking || this.subject?.pick === picked?.pick || this.tellsOf(picked);
    if (this.subject?.log !== log || !isSameOrganism) this.forget();
    if (!seeking) this.subject = { log, pick: picked?.pick };
    if (picked && !this.asker.pending && !this.isStopped) this.askForMore(log, picked, end);
    this.trace.update();
    this.draw(frame.generation, end, picked);
  }

  private tellsOf(picked: Picked | null): boolean {
    const where = picked?.whereabouts;
    return Boolean(where && !where.isBeforeEdits && samePoint(this.pointAt(where.generation), where.point));
  }

  private pointAt(generation: number): Point | undefined {
    return this.told?.life.path[generation - this.told.life.from];
  }

  /** The whole story at first, and then only what the timeline has gained. */
  private askForMore(log: Log, { whereabouts }: Picked, end: number): void {
    const tell = (life: Life): Told => ({
      life,
      chapters: chaptersOf(life),
      path: lifePathOf(life, log.origin.setup.opening.size),
    });
    const known = this.told?.life;
    const generation = known ? known.from + known.path.length - 1 : 0;
    if (known && (known.death || generation >= end)) return;
    const where = known ? { generation, point: known.path[known.path.length - 1] } : whereabouts;
    if (!where) return;
    this.asker.ask(log, 'followLife', [where, end, !known], (life) => {
      if (life) this.told = tell(known ? continued(known, life) : life);
      else this.isStopped = true;
    });
  }

  private draw(now: number, end: number, picked: Picked | null): void {
    const { told, asker, element, app } = this;
    const setStopped = (isStopped: boolean): void => {
      asker.cancel();
      this.isStopped = isStopped;
      this.update();
    };
    const isLost = !told && picked?.whereabouts === null;
    render(
      html`${this.trace.view() ?? (told ? this.feverButton(told, now) : nothing)}
      ${told ? chapterList(told, now, this.pageStart, this.actions) : nothing}
      ${told && app.store.asked.playing ? nothing : replayProgress(asker, end, () => setStopped(true))}
      ${this.isStopped ? button({ label: told ? 'Work out the rest' : 'Work out its story', run: () => setStopped(false) }) : nothing}
      ${isLost ? html`<p class="help">Go to a moment when it is alive to see its story.</p>` : nothing}`,
      element,
    );
    const paint: Painter = (_, zoom, area) => (told ? drawLifePath(told.path, zoom, area, now) : []);
    app.stage.setOverlay('story', told && !this.trace.isShown ? [paint] : []);
    if (!told || !this.needsScroll) return;
    this.needsScroll = false;
    element.parentElement?.scrollIntoView({ block: 'nearest' });
  }

  private feverButton({ life, chapters }: Told, now: number): TemplateResult | typeof nothing {
    const fever = chapters.findLast(({ cause, generation }) => cause && generation <= now);
    if (!fever?.cause) return nothing;
    const { cause, generation } = fever;
    // During play the story is a few Steps behind, and its last word is the best there is.
    const condition = life.conditions[now - life.from] ?? (life.death ? 'healthy' : life.conditions.at(-1));
    const isOver = condition === 'healthy' || condition === 'break';
    return button({
      label: `Where did ${isOver ? 'its last' : 'this'} fever come from?`,
      run: () =>
        this.isCurrent && this.trace.begin({ cause, generation, sites: [life.path[generation - life.from]] }),
    });
  }

  /** Not while an edit is on its way, which may change the story. */
  private get isCurrent(): boolean {
    return this.app.store.asked.log === this.subject?.log;
  }

  /** The page stays as it is, so that the link does not move from under the pointer. */
  private goTo(generation: number, pageStart: number): void {
    const { store } = this.app;
    const point = this.pointAt(generation);
    if (!point || !this.isCurrent) return;
    this.pageStart = pageStart;
    goToMoment(store, generation, point);
    if (store.camera && !store.view.follow) lookAt(store, [point]);
  }
}

/** `more` begins with the last generation of `life`. */
function continued(life: Life, more: Life): Life {
  const path = life.path.concat(more.path.slice(1));
  return { ...life, path, conditions: life.conditions.concat(more.conditions.slice(1)), death: more.death };
}
