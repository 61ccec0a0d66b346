import {
  destinationOf,
  evidenceAt,
  NOBODY,
  NOWHERE,
  siteAt,
  type Edit,
  type Evidence,
  type World,
} from '../../systems/index.ts';
import { sameMoment, type Moment } from './moment.ts';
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
  private entity = NOBODY;

  constructor(public seen: Sighting) {}

  before({ index }: World, moment: Moment): void {
    this.entity = sameMoment(this.seen, moment) ? index.entities[this.seen.site] : NOBODY;
  }

  after(world: World, moment: Moment, edit: Edit | null): void {
    if (this.entity === NOBODY) return;
    const from = this.seen.site;
    const site = edit ? this.siteAfter(world, edit) : destinationOf(world, world.evidence, from);
    if (site !== NOWHERE) this.seen = { ...moment, site };
    else this.end = { ...moment, site: from, evidence: edit ? null : evidenceAt(world, from) };
  }

  /** An edit leaves an organism its entity, but one that is placed over it may take that entity over. */
  private siteAfter({ field, index, components: { Position } }: World, edit: Edit): number {
    const [x, y] = [Position.x[this.entity], Position.y[this.entity]];
    const isReplaced = 'place' in edit && edit.place.some((placed) => placed.x === x && placed.y === y);
    const site = siteAt(field, x, y);
    return index.entities[site] === this.entity && !isReplaced ? site : NOWHERE;
  }
}
