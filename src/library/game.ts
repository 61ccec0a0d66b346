import {
  listOrganisms,
  type Edges,
  type Edit,
  type Organism,
  type Point,
  type Rules,
} from '../../systems/index.ts';
import { LIMITS } from '../formats/limits.ts';
import { writeLink } from '../formats/link.ts';
import { openBytes, openData, openText } from '../formats/open.ts';
import { writeSave } from '../formats/save.ts';
import { checkSite } from '../formats/scenario-checks.ts';
import { pointSchema } from '../formats/scenario-schema.ts';
import { parseEdit, type WrittenScenario } from '../formats/scenario.ts';
import { parseWith, wholeNumber } from '../formats/schema.ts';
import { fieldRle } from '../history/field-rle.ts';
import { inspect, type Inspection } from '../session/inspection.ts';
import { Run } from '../history/run.ts';

/** A run for the library's users. It checks all that it is given, and hands out nothing that the engine holds. */
export class Game {
  /** Something about the source that its owner should be told, such as a stored state that was set aside. */
  readonly notice: string | null;
  readonly #run: Run;

  /** Opens a scenario, or the text or bytes of any file or link, and plays its script. */
  constructor(source: WrittenScenario | string | Uint8Array = {}) {
    const { recording, notice = null } =
      typeof source === 'string'
        ? openText(source)
        : source instanceof Uint8Array
          ? openBytes(source)
          : openData(source);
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

  get rules(): Rules {
    return { ...this.#run.world.rules };
  }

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
    return inspect(this.#run.world, site);
  }

  toSave(): string {
    return writeSave(this.#run.record());
  }

  /** The `#run=…` to put after the game's address, or `null` if the run is too large for a link. */
  toLink(): string | null {
    return writeLink(this.#run.record());
  }

  toRle(): string {
    return fieldRle(this.#run);
  }
}
