import {
  atEnd,
  atFreeze,
  countBits,
  countSites,
  MOVES,
  type Plane,
  type StepJournal,
  type World,
} from '../../../systems/index.ts';

/** Follows who has ever been in a body, through every Step and edit of a run. */
export class OutbreakTally {
  peak = 0;
  outbreakSteps = 0;
  private lived = 0;
  private caught = 0;
  /** Where those of the caught who still live now stand. */
  private marked: Plane = new Int32Array();

  get attack(): number {
    return this.caught / (this.lived || 1);
  }

  /** Call it after each Step or edit. Whoever is drawn and erased before the first Step never lived. */
  note(world: World): void {
    const { journal, lastStep, generation } = world;
    if (generation === 0) return;
    const step = journal === lastStep ? lastStep : null;
    if (step && generation === 1) {
      this.lived = countSites(step.start.alive);
      this.marked = new Int32Array(step.start.alive.length);
    }
    this.marked = atFreeze(journal, this.marked);
    if (step) this.commit(step, world);
    this.marked = atEnd(journal, this.marked);
    for (const { kind, sites } of [...journal.before, ...journal.after])
      if (kind === 'spawn') this.lived += sites.length;
  }

  private commit({ marks }: StepJournal, { plan: { active }, generation }: World): void {
    const { marked } = this;
    const { alive, members, deaths, births, arrivals } = marks;
    const movers = marks.outcomes[MOVES];
    let [living, inBodies, first, born] = [0, 0, 0, 0];
    for (let at = 0; at < active.count; at++) {
      const word = active.words[at];
      living += countBits(alive[word]);
      inBodies += countBits(members[word]);
      first += countBits(members[word] & ~marked[word]);
      born += countBits(births[word]);
      // Only members move, so whoever arrives is marked.
      marked[word] = ((marked[word] | members[word]) & ~deaths[word] & ~movers[word]) | arrivals[word];
    }
    this.caught += first;
    this.lived += born;
    if (inBodies === 0) return;
    this.peak = Math.max(this.peak, inBodies / living);
    this.outbreakSteps = generation;
  }
}
