import { InputError } from '../input-error.ts';
import { quote } from '../quote.ts';
import type { Line } from '../unwrap.ts';
import type { PatternBuilder } from './builder.ts';
import { refuseLine } from './lines.ts';

/** `p` to `y` are older files' way of picking out some of the living cells, and Golly reads them so. */
const LIVING = /^[Ao-y]$/;
const TWO_STATES = 'Only patterns with two states are supported';
/** History and Super rules mark plain Life with lettered states, of which the odd ones are alive. */
const HISTORY_STATES = 'ABCDEF'.split('');
const SUPER_STATES = [...'ABCDEFGHIJKLMNOPQRSTUVWX'.split(''), 'pA'];

/** Decodes the runs, and returns how many rows they reach, or -1 if they stop within a count. */
export function readRuns(builder: PatternBuilder, lines: Line[]): number {
  const rule = builder.rule?.written ?? '';
  const states = /history/i.test(rule) ? HISTORY_STATES : /super/i.test(rule) ? SUPER_STATES : undefined;
  const seen = new Set<string>();
  const isAlive = (line: Line, symbol: string): boolean => {
    seen.add(symbol);
    if (symbol === 'b' || symbol === '.') return false;
    if (LIVING.test(symbol)) return true;
    if (symbol === 'z')
      throw refuseLine(
        line,
        'holds "z", which some programs take for a living cell and Golly passes over. Write "o" or remove it',
      );
    if (!/[A-X]/.test(symbol)) throw refuseLine(line, `holds ${quote(symbol)}, which is not RLE`);
    const index = (states ?? ['O', 'B']).indexOf(symbol);
    if (index < 0) throw refuseLine(line, `has cells in state "${symbol}". ${TWO_STATES}`);
    return index % 2 === 0;
  };

  // A count carries over from one line to the next.
  let count: number | undefined;
  let [x, y] = [0, 0];
  for (const line of lines) {
    for (let at = 0, { text } = line; at < text.length; at++) {
      let symbol = text[at];
      if (symbol >= 'p' && symbol <= 'y' && /[A-X]/.test(text.charAt(at + 1))) symbol += text[++at];
      if (symbol >= '0' && symbol <= '9') count = (count ?? 0) * 10 + Number(symbol);
      else if (symbol.trim() !== '') {
        const length = count ?? 1;
        count = undefined;
        if (length === 0) throw refuseLine(line, 'has a run of length 0');
        if (symbol === '$') y += length;
        else if (isAlive(line, symbol)) builder.addRun(x, y, length);
        x = symbol === '$' ? 0 : x + length;
      }
    }
  }
  // B is a capital b beside o or O, and state 2 beside . or A.
  if (!states && seen.has('B') && (seen.has('A') || seen.has('.') || !(seen.has('O') || seen.has('o'))))
    throw new InputError(`The pattern has cells in state "B". ${TWO_STATES}.`);
  if (seen.has('F'))
    builder.notices.add(
      'Boundary cells were left out. They kill their neighbors, so the pattern may run differently.',
    );
  return count === undefined ? y + Math.sign(x) : -1;
}
