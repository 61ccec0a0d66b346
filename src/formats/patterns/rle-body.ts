import { InputError } from '../input-error.ts';
import { quote } from '../quote.ts';
import type { PatternBuilder } from './builder.ts';
import { refuseLine, type Line } from './lines.ts';

/** How a rule uses the lettered states: not at all, or as marks on plain Life. */
export type LetteredStates = 'none' | 'history' | 'super';

/** `x`, `y` and `z` are older files' way of picking out some of the living cells. */
const LIVING = 'oAxyz';
/** In History and Super rules, state 6 is a wall that kills its neighbors. */
const WALL = 6;

/** Decodes the runs of an RLE body. A count carries over from one line to the next. */
export class RleBody {
  letteredStates: LetteredStates = 'none';
  isClosed = false;
  readonly #builder: PatternBuilder;
  readonly #seen = new Set<string>();
  #count: number | undefined;
  #x = 0;
  #y = 0;

  constructor(builder: PatternBuilder) {
    this.#builder = builder;
  }

  get hasBegun(): boolean {
    return this.isClosed || this.#count !== undefined || this.#x > 0 || this.#y > 0;
  }

  read(line: Line, text = line.text): void {
    for (let index = 0; index < text.length && !this.isClosed; index++) {
      const symbol = text[index];
      if (symbol >= '0' && symbol <= '9') this.#count = (this.#count ?? 0) * 10 + Number(symbol);
      else if (symbol === '!') this.isClosed = true;
      else if (symbol === '#') return;
      else if (symbol >= 'p' && symbol <= 'y' && /[A-X]/.test(text.charAt(index + 1))) {
        throw manyStates(line, text.slice(index, index + 2));
      } else if (symbol.trim() !== '') this.#readRun(line, symbol);
    }
  }

  /** Checks what only the whole body can show. `height` is the header's, if there is one. */
  finish(height = 0): void {
    if (!this.isClosed && (this.#count !== undefined || this.#y + Math.sign(this.#x) < height)) {
      throw new InputError('The pattern is cut short: it stops before its last row and has no closing "!".');
    }
    // B is a capital b beside o or O, and state 2 beside . or A.
    const seen = this.#seen;
    if (seen.has('B') && (seen.has('A') || seen.has('.') || !(seen.has('O') || seen.has('o')))) {
      throw new InputError(
        'The pattern has cells in state "B". Only patterns with two states are supported.',
      );
    }
  }

  #readRun(line: Line, symbol: string): void {
    const length = this.#count ?? 1;
    this.#count = undefined;
    if (length === 0) throw refuseLine(line, 'has a run of length 0');
    if (symbol === '$') {
      this.#x = 0;
      this.#y += length;
      return;
    }
    if (this.#isAlive(line, symbol)) this.#builder.addRun(this.#x, this.#y, length);
    this.#x += length;
  }

  #isAlive(line: Line, symbol: string): boolean {
    if (this.letteredStates === 'none') this.#seen.add(symbol);
    if (symbol === 'b' || symbol === '.') return false;
    if (LIVING.includes(symbol)) return true;
    if (symbol < 'A' || symbol > 'X') throw refuseLine(line, `holds ${quote(symbol)}, which is not RLE`);

    if (this.letteredStates === 'none') {
      if (symbol === 'B' || symbol === 'O') return symbol === 'O';
      throw manyStates(line, symbol);
    }
    const state = symbol.charCodeAt(0) - 'A'.charCodeAt(0) + 1;
    if (state === WALL) throw refuseLine(line, 'has boundary cells (state "F"), which a field cannot hold');
    if (state > WALL && this.letteredStates === 'history') throw manyStates(line, symbol);
    return state % 2 === 1;
  }
}

function manyStates(line: Line, state: string): InputError {
  return refuseLine(line, `has cells in state "${state}". Only patterns with two states are supported`);
}
