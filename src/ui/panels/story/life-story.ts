import { samePoint, type Point } from '../../../../systems/index.ts';
import type { Log } from '../../../history/log-mirror.ts';
import type { Life } from '../../../history/story.ts';
import { lifePathOf, type LifePath } from '../../../render/life-path.ts';
import type { Picked } from '../../../session/selection.ts';
import { signal, together, watch, type Stop } from '../../../signals.ts';
import { chaptersOf, type Chapter } from '../../../text/story.ts';
import type { Store } from '../../store.ts';
import { goToMoment, lookAt } from '../point-out.ts';
import { createAsker } from '../questions.ts';

/** A life, ready to be shown. */
export interface Told {
  readonly life: Life;
  readonly chapters: readonly Chapter[];
  readonly path: LifePath;
}

/** The selected organism's life, from its birth to its death or the end of the timeline. */
export class LifeStory {
  readonly told = signal<Told | null>(null);
  /** No more is asked for after a Cancel or a failure, until the player says so. */
  readonly isHalted = signal(false);
  /** The first chapter on the page, once the player has turned it. Until then the page keeps to the present. */
  readonly pageStart = signal<number | null>(null);
  readonly asker = createAsker(() => this.halt());
  /** Whom all of the above is about. */
  private subject: { log: Log; pick: number | undefined } | null = null;

  constructor(private readonly store: Store) {}

  /** Not while an edit is on its way, which may change the story. */
  get isCurrent(): boolean {
    return this.store.asked.log === this.subject?.log;
  }

  start(): Stop {
    return together(
      this.asker.start(),
      watch(() => this.keepUp()),
    );
  }

  halt(): void {
    this.asker.cancel();
    this.isHalted.value = true;
  }

  /** The page stays as it is, so that the link does not move from under the pointer. */
  goTo(generation: number, pageStart: number): void {
    const { store } = this;
    const point = this.pointAt(generation);
    if (!point || !this.isCurrent) return;
    this.pageStart.value = pageStart;
    goToMoment(store, generation, point);
    if (store.camera && !store.view.follow) lookAt(store, [point]);
  }

  private keepUp(): void {
    const { frame, log } = this.store;
    if (!frame) return;
    const { picked, seeking, end } = frame;
    const isSameOrganism = seeking || this.subject?.pick === picked?.pick || this.tellsOf(picked);
    if (this.subject?.log !== log || !isSameOrganism) {
      this.asker.cancel();
      this.subject = this.told.value = this.pageStart.value = null;
      this.isHalted.value = false;
    }
    if (!seeking) this.subject = { log, pick: picked?.pick };
    if (picked && !this.asker.isWaiting.value && !this.isHalted.value) this.askForMore(log, picked, end);
  }

  private tellsOf(picked: Picked | null): boolean {
    const where = picked?.whereabouts;
    return Boolean(where && !where.isBeforeEdits && samePoint(this.pointAt(where.generation), where.point));
  }

  private pointAt(generation: number): Point | undefined {
    const life = this.told.value?.life;
    return life?.path[generation - life.from];
  }

  /** The whole story at first, and then only what the timeline has gained. */
  private askForMore(log: Log, { whereabouts }: Picked, end: number): void {
    const known = this.told.value?.life;
    const generation = known ? known.from + known.path.length - 1 : 0;
    if (known && (known.death || generation >= end)) return;
    const where = known ? { generation, point: known.path[known.path.length - 1] } : whereabouts;
    if (!where) return;
    this.asker.ask(log, 'followLife', [where, end, !known], (answer) => {
      if (!answer) return this.halt();
      const life = known ? continued(known, answer) : answer;
      const path = lifePathOf(life, log.origin.setup.opening.size);
      this.told.value = { life, chapters: chaptersOf(life), path };
    });
  }
}

/** `more` begins with the last generation of `life`. */
function continued(life: Life, more: Life): Life {
  const path = life.path.concat(more.path.slice(1));
  return { ...life, path, conditions: life.conditions.concat(more.conditions.slice(1)), death: more.death };
}
