import {
  decide,
  listBodies,
  listOrganisms,
  MIN_SIZE,
  interpreter,
  namesOf,
  type AnyMod,
  type Edges,
  type Edit,
  type Organism,
  type Point,
  type Rules,
  type RuleValues,
  type World,
} from '../../systems/index.ts';
import { InputError } from '../formats/input-error.ts';
import { LIMITS } from '../formats/limits.ts';
import { writeLink } from '../formats/link.ts';
import { openBytes, openData, openText } from '../formats/open.ts';
import { writeSave } from '../formats/save.ts';
import { checkSite } from '../formats/scenario-checks.ts';
import { pointSchema } from '../formats/scenario-schema.ts';
import { parseEdit, carriesSource, type WrittenScenario } from '../formats/scenario.ts';
import { parseWith, wholeNumber } from '../formats/schema.ts';
import { fieldRle } from '../history/field-rle.ts';
import { finish, ReplayCache } from '../history/replay-cache.ts';
import { Run } from '../history/run.ts';
import { followLife, storyOf, type Story } from '../history/story.ts';
import { identify } from '../lab/identify/identify.ts';
import type { Identity } from '../lab/identify/identity.ts';
import { takeSpecimen } from '../lab/identify/specimen.ts';
import { inspect, type Inspection } from '../session/inspection.ts';
import { generationsOf, type Body, type Generation } from './generation.ts';
import { sweepRows, type SweepOptions, type SweepRow } from './sweep.ts';
import { checkedMods } from './world.ts';

export interface GameOptions {
  /** A program's own mods, which the scenario's `mods` may then name. */
  readonly mods?: readonly AnyMod[];
}

/** A run for the library's users. It checks all that it is given, and hands out nothing that the engine holds. */
export class Game {
  /** Something about the source that its owner should be told, such as a stored state that was set aside. */
  readonly notice: string | null;
  #run: Run;

  /** Opens a scenario, or the text or bytes of any file or link, and plays its script. */
  constructor(source: WrittenScenario | string | Uint8Array = {}, { mods = [] }: GameOptions = {}) {
    const ownMods = checkedMods(mods);
    const { recording, notice = null } =
      typeof source === 'string'
        ? openText(source, { ownMods })
        : source instanceof Uint8Array
          ? openBytes(source, { ownMods })
          : openData(source, ownMods);
    // It throws unless it has been loaded, which is better said now than in some later Step.
    if (carriesSource(recording.scenario)) interpreter();
    this.notice = notice;
    this.#run = new Run(recording, 0);
    this.#run.settle();
  }

  get generation(): number {
    return this.#run.generation;
  }

  get population(): number {
    return this.#run.world.index.population;
  }

  get size(): number {
    return this.#run.world.field.size;
  }

  get edges(): Edges {
    return this.#run.world.edges;
  }

  get rules(): Rules & RuleValues {
    return { ...this.#run.world.rules };
  }

  get mods(): string[] {
    return namesOf(this.#run.world.mods);
  }

  get off(): string[] {
    return [...this.#run.world.off];
  }

  /** Makes any edits that lie on the way. */
  step(count = 1): void {
    this.seek(this.generation + parseWith(wholeNumber(0, LIMITS.steps - this.generation), count));
  }

  /** Goes to any generation, making the edits on the way. Going back replays the run. */
  seek(generation: number): void {
    this.#run.seek(parseWith(wholeNumber(0, LIMITS.steps), generation));
  }

  /** Returns whether the edit changed anything. If so, it replaces whatever lay ahead of this generation. */
  edit(edit: Edit): boolean {
    return this.#run.edit(parseEdit(this.#run.world, edit));
  }

  /** By y, then x. */
  organisms(): Organism[] {
    return listOrganisms(this.#run.world);
  }

  /** What the next Step will do at a site, and why. It changes nothing. */
  inspect(site: Point): Inspection {
    checkSite(this.#run.world, parseWith(pointSchema, site), 'inspect');
    return structuredClone(inspect(this.#decided(), site));
  }

  /** The bodies of the next Step, in the order of their first sites. */
  bodies(): Body[] {
    return listBodies(this.#decided());
  }

  /** The life so far of the organism on a site. It is found by replay, and the game stays where it is. */
  story(site: Point): Story {
    checkSite(this.#run.world, parseWith(pointSchema, site), 'story');
    const { branch, generation } = this.#run;
    const life = finish(followLife(new ReplayCache(branch), { generation, point: site }, generation));
    if (!life) throw new InputError(`story: there is no organism at (${site[0]}, ${site[1]})`);
    return storyOf(life);
  }

  /** Every generation from 0 to `last`, which may lie ahead. The game stays where it is. */
  replay(last = this.generation): Generator<Generation, void> {
    return generationsOf(this.#run.branch, parseWith(wholeNumber(0, LIMITS.steps), last));
  }

  /** What becomes of the present organisms, alone on an open plane. */
  identify(stepLimit?: number): Identity {
    if (stepLimit !== undefined) parseWith(wholeNumber(1, LIMITS.steps), stepLimit);
    return identify(takeSpecimen(this.#run.world), stepLimit);
  }

  /** Plays this run under other rules and seeds. `measure` is given each as a game at its last generation. */
  sweep<Measured = undefined>(
    options: SweepOptions = {},
    measure?: (game: Game) => Measured,
  ): SweepRow<Measured>[] {
    if (measure !== undefined && typeof measure !== 'function')
      throw new InputError('sweep: the measure must be a function');
    return sweepRows(this.#run.record(), options, (run) => {
      const game = new Game({ size: MIN_SIZE });
      game.#run = run;
      return measure?.(game) as Measured;
    });
  }

  /** The text of a save. */
  toSave(): string {
    return writeSave(this.#run.record());
  }

  /** The `#run=…` to put after the game's address, or `null` if the run is too large for a link. */
  toLink(): string | null {
    return writeLink(this.#run.record());
  }

  /** The living cells, with the Life rule and the grid. */
  toRle(): string {
    return fieldRle(this.#run);
  }

  /** The world with its next Step decided. If that Step would throw, so does this. */
  #decided(): World {
    const { failure } = decide(this.#run.world);
    if (failure) throw failure;
    return this.#run.world;
  }
}
