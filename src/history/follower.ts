import {
  destinationOf,
  evidenceAt,
  fitToRules,
  NOBODY,
  NOWHERE,
  siteAt,
  TRAIT_NAMES,
  type Edit,
  type Evidence,
  type Organism,
  type Point,
  type World,
} from '../../systems/index.ts';
import { isBeforeEdits, sameMoment, type Moment } from './moment.ts';
import type { Watcher } from './playhead.ts';

/** Where an organism stood at a moment. That is its identity, since entities are reused and snapshots hold none. */
export interface Sighting extends Moment {
  readonly site: number;
}

/** The first moment without an organism, and its last site. There is evidence if a Step and not an edit ended it. */
export interface End extends Sighting {
  readonly evidence: Evidence | null;
}

/** Follows one organism through the Steps and edits that it watches. After a jump, `trace` finds it again. */
export class Follower implements Watcher {
  birth: Sighting | null = null;
  end: End | null = null;
  /** Its latest sighting before any edit of that generation, if it has had one. */
  unedited: Sighting | null = null;
  private entity = NOBODY;
  private isReplaced = false;

  constructor(public seen: Sighting) {}

  before(world: World, moment: Moment, edit: Edit | null): void {
    const { seen } = this;
    this.entity = sameMoment(seen, moment) ? world.index.entities[seen.site] : NOBODY;
    if (this.entity === NOBODY || !edit) return;
    if (isBeforeEdits(seen)) this.unedited = seen;
    this.isReplaced = 'place' in edit && sitesFilledBy(world, edit).includes(seen.site);
  }

  after(world: World, moment: Moment, edit: Edit | null): void {
    if (this.entity === NOBODY) return;
    const from = this.seen.site;
    const site = edit ? this.siteAfterEdit(world) : destinationOf(world, world.evidence, from);
    if (site !== NOWHERE) this.seen = { ...moment, site };
    else this.end = { ...moment, site: from, evidence: edit ? null : evidenceAt(world, from) };
  }

  /** An edit leaves an organism its entity, but one that is placed over it may take that entity over. */
  private siteAfterEdit({ field, index, position }: World): number {
    const site = siteAt(field, position.x[this.entity], position.y[this.entity]);
    return index.entities[site] === this.entity && !this.isReplaced ? site : NOWHERE;
  }
}

/** The sites on which an edit is about to put new organisms. Placing one on its exact like changes nothing. */
export function sitesFilledBy({ field, index, rules, traits }: World, edit: Edit): number[] {
  const entityAt = (x: number, y: number): number => index.entities[siteAt(field, x, y)];
  if ('place' in edit) {
    const isThere = (placed: Organism): boolean => {
      const entity = entityAt(placed.x, placed.y);
      return entity !== NOBODY && TRAIT_NAMES.every((name) => traits[name][entity] === placed[name]);
    };
    return edit.place
      .filter((one) => !isThere(fitToRules(one, rules)))
      .map(({ x, y }) => siteAt(field, x, y));
  }
  const painted: readonly Point[] =
    'paint' in edit ? [edit.paint] : 'brush' in edit && edit.brush.tool === 'paint' ? edit.brush.sites : [];
  return painted.filter(([x, y]) => entityAt(x, y) === NOBODY).map(([x, y]) => siteAt(field, x, y));
}
