import { MAX_SIZE } from '../../../systems/index.ts';
import { InputError } from '../input-error.ts';
import { readGrid, readRuleAndSuffix, type Grid } from '../life-rule.ts';
import { centeredStart, type Pattern, type Site } from './pattern.ts';

const MOST_COMMENTS = 1000;
const LONGEST_COMMENT = 2000;
/** Far enough for any real file, and near enough that sums of coordinates stay exact. */
const FARTHEST = 1e15;

/** A pattern as a reader gathers it. It takes the same memory whatever the file asks for. */
export class PatternBuilder {
  rule?: { written: string; life: string; suffix: string };
  /** The rule if the file sets none: one that a comment mentions, or that the format implies. */
  impliedRule?: string;
  /** Where the file's own 0, 0 lies in Golly's coordinates, if the file says. */
  origin?: Site;
  /** The width and height in an RLE header, which place the pattern if it has no origin. */
  headerBox?: Site;
  /** Whether the notes so far end inside the `[[ ]]` of a LifeViewer script. */
  isInScript = false;
  readonly notices = new Set<string>();
  #name?: string;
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

  setRule(written: string): void {
    this.rule = { written, ...readRuleAndSuffix(written) };
  }

  /** Adds `length` living cells, from x, y to the right. */
  addRun(x: number, y: number, length = 1): void {
    this.#left = Math.min(this.#left, x);
    this.#top = Math.min(this.#top, y);
    this.#right = Math.max(this.#right, x + length - 1);
    this.#bottom = Math.max(this.#bottom, y);
    if (this.#right - this.#left >= MAX_SIZE) throw tooLarge('wider');
    if (this.#bottom - this.#top >= MAX_SIZE) throw tooLarge('taller');
    if (Math.abs(x) > FARTHEST || Math.abs(y) > FARTHEST)
      throw new InputError('The pattern has a coordinate of more than 15 digits.');
    for (let step = 0; step < length; step++) this.#alive[wrap(y) * MAX_SIZE + wrap(x + step)] = 1;
  }

  /** Takes a `#` or `!` comment or a line of prose, and keeps any name or rule that it gives. */
  addNote(line: string): void {
    for (const [word] of line.matchAll(/"[^"]*"|\[\[|\]\]|\b(?:PASTE|RANDOMIZE)\b/g)) {
      if (word === '[[' || word === ']]') this.isInScript = word === '[[';
      else if (this.isInScript && word[0] !== '"')
        this.notices.add("The cells that the file's viewer script adds were left out.");
    }
    const note = line.slice(0, LONGEST_COMMENT);
    const name = /^(?:#N\s|[#!]\s*name\s*:)(.*)/i.exec(note)?.[1].trim();
    const comment = note.replace(/^#[CcDNO](?=\s|$)|^[#!]/, '').trim();
    this.impliedRule ??= /^rule\s*[:=]\s*(\S*\/\S*)$/i.exec(comment)?.[1];
    if (name && this.#name === undefined) this.#name = name;
    else if (comment !== '' && this.#comments.length < MOST_COMMENTS) this.#comments.push(comment);
  }

  finish(asStamp: boolean): Pattern {
    if (!this.rule && this.impliedRule) this.setRule(this.impliedRule);
    const [width, height] = this.isEmpty
      ? [0, 0]
      : [this.#right - this.#left + 1, this.#bottom - this.#top + 1];
    const cells: Site[] = [];
    for (let y = 0; y < height; y++) {
      const row = wrap(this.#top + y) * MAX_SIZE;
      for (let x = 0; x < width; x++) if (this.#alive[row + wrap(this.#left + x)]) cells.push([x, y]);
    }
    const grid = this.#grid(asStamp);
    const position = grid.size && !this.isEmpty && this.#place(grid.size, width, height);
    return {
      cells,
      width,
      height,
      life: this.rule?.life ?? null,
      ...grid,
      ...(position && { position }),
      ...(this.#name && { name: this.#name }),
      comments: this.#comments,
      ...(this.notices.size > 0 && { notice: [...this.notices].join(' ') }),
    };
  }

  #grid(asStamp: boolean): Grid {
    try {
      return readGrid(this.rule?.suffix ?? '');
    } catch (error) {
      if (!asStamp || !(error instanceof InputError)) throw error;
      this.notices.add(`${error.message} Only the cells and the rule were taken.`);
      return {};
    }
  }

  /** Golly centers the header's box on the grid, or starts in the corner if that box is empty or too large. */
  #place(size: number, width: number, height: number): Site | undefined {
    const box = this.headerBox;
    const isCentered = box?.every((span) => span > 0 && span <= size);
    const origin = this.origin ?? box?.map((span) => centeredStart(isCentered ? span : size));
    const [x, y] = [this.#left, this.#top].map(
      (start, axis) => start + (origin?.[axis] ?? 0) - centeredStart(size),
    );
    if (origin && x >= 0 && y >= 0 && x + width <= size && y + height <= size) return [x, y];
    // A header's size is often wrong, and then it says nothing about the place.
    if (!this.origin && Math.max(width, height) <= size) return undefined;
    throw new InputError(`The pattern has cells outside its own ${size} by ${size} grid.`);
  }
}

function wrap(coordinate: number): number {
  return coordinate - Math.floor(coordinate / MAX_SIZE) * MAX_SIZE;
}

export function tooLarge(way: string): InputError {
  return new InputError(`The pattern is ${way} than the largest field, which has ${MAX_SIZE} sites a side.`);
}
