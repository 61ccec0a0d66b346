import { MAX_SIZE } from '../../../systems/index.ts';
import { InputError } from '../input-error.ts';
import { readRuleAndGrid, type RuleAndGrid } from '../life-rule.ts';
import { centeredStart, type Pattern, type Site } from './pattern.ts';

const MOST_COMMENTS = 1000;
const LONGEST_COMMENT = 2000;
/** Far enough for any real file, and near enough that sums of coordinates stay exact. */
const FARTHEST = 1e15;

/** A pattern as a reader gathers it. It takes the same memory whatever the file asks for. */
export class PatternBuilder {
  rule?: RuleAndGrid;
  /** Where the file's own 0, 0 lies in Golly's coordinates, if the file says. */
  origin?: Site;
  #name?: string;
  #commentedRule?: string;
  readonly #comments: string[] = [];
  /** Coordinates wrap around. No two cells can collide, since the bounding box is never larger than this. */
  readonly #alive = new Uint8Array(MAX_SIZE * MAX_SIZE);
  #left = Infinity;
  #top = Infinity;
  #right = -Infinity;
  #bottom = -Infinity;

  get isEmpty(): boolean {
    return this.#left === Infinity;
  }

  /** Adds `length` living cells, from x, y to the right. */
  addRun(x: number, y: number, length = 1): void {
    this.#left = Math.min(this.#left, x);
    this.#top = Math.min(this.#top, y);
    this.#right = Math.max(this.#right, x + length - 1);
    this.#bottom = Math.max(this.#bottom, y);
    if (this.#right - this.#left >= MAX_SIZE) throw tooLarge('wider');
    if (this.#bottom - this.#top >= MAX_SIZE) throw tooLarge('taller');
    if (Math.abs(x) > FARTHEST || Math.abs(y) > FARTHEST) {
      throw new InputError('The pattern has a coordinate of more than 15 digits.');
    }
    for (let step = 0; step < length; step++) this.#alive[wrappedIndex(x + step, y)] = 1;
  }

  /** Takes a `#` or `!` comment or a line of prose, and keeps any name or rule that it gives. */
  addNote(line: string): void {
    const note = line.slice(0, LONGEST_COMMENT);
    const name = /^(?:#N\s|[#!]\s*name\s*:)(.*)/i.exec(note)?.[1].trim();
    if (name && this.#name === undefined) {
      this.#name = name;
      return;
    }
    const comment = note.replace(/^#[CcDNO](?=\s|$)|^[#!]/, '').trim();
    this.#commentedRule ??= /^rule\s*[:=]\s*(\S*\/\S*)$/i.exec(comment)?.[1];
    if (comment !== '' && this.#comments.length < MOST_COMMENTS) this.#comments.push(comment);
  }

  /** Whether every cell is on a grid of this size when the file's 0, 0 is put at `origin`. */
  fits(size: number, origin: Site): boolean {
    const [x, y] = this.#corner(size, origin);
    return x >= 0 && y >= 0 && x + this.#width <= size && y + this.#height <= size;
  }

  finish(): Pattern {
    const rule = this.rule ?? (this.#commentedRule ? readRuleAndGrid(this.#commentedRule) : undefined);
    const position = rule?.size === undefined ? undefined : this.#place(rule.size);
    return {
      cells: this.#cells(),
      width: this.#width,
      height: this.#height,
      life: null,
      ...rule,
      ...(position && { position }),
      ...(this.#name !== undefined && { name: this.#name }),
      comments: this.#comments,
    };
  }

  get #width(): number {
    return Math.max(0, this.#right - this.#left + 1);
  }

  get #height(): number {
    return Math.max(0, this.#bottom - this.#top + 1);
  }

  #corner(size: number, [x, y]: Site): Site {
    return [x + this.#left - centeredStart(size), y + this.#top - centeredStart(size)];
  }

  #place(size: number): Site | undefined {
    if (this.isEmpty) return undefined;
    if (Math.max(this.#width, this.#height) > size || (this.origin && !this.fits(size, this.origin))) {
      throw new InputError(`The pattern has cells outside its own ${size} by ${size} grid.`);
    }
    return this.origin && this.#corner(size, this.origin);
  }

  #cells(): Site[] {
    const cells: Site[] = [];
    for (let y = 0, height = this.#height; y < height; y++) {
      for (let x = 0, width = this.#width; x < width; x++) {
        if (this.#alive[wrappedIndex(this.#left + x, this.#top + y)]) cells.push([x, y]);
      }
    }
    return cells;
  }
}

function wrappedIndex(x: number, y: number): number {
  return wrap(y) * MAX_SIZE + wrap(x);
}

function wrap(coordinate: number): number {
  return coordinate - Math.floor(coordinate / MAX_SIZE) * MAX_SIZE;
}

function tooLarge(way: string): InputError {
  return new InputError(`The pattern is ${way} than the largest field, which has ${MAX_SIZE} sites a side.`);
}
