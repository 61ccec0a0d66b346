/** A trial's board, to draw on or to type. The text is the board: drawing rewrites it. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { styleMap } from 'lit-html/directives/style-map.js';
import { MIN_SIZE, type Point, type Rulebook } from '../../../../systems/index.ts';
import { DRAWN_TRAITS, redrawn, sideOf, tokensOf } from '../../../formats/board-text.ts';
import { TRIAL_LIMITS, type Trial } from '../../../formats/pinned-test.ts';
import { signal } from '../../../signals.ts';
import { HEADING_LETTERS } from '../../../text/names.ts';
import { boundTo, listBox, numberBox, textBox } from '../../widgets/inputs.ts';

const STATES = [
  ['', 'Healthy'],
  ['*', 'Ill'],
  ['~', 'On a break'],
] as const;

export function createBoardEditor(
  change: (part: Partial<Trial>) => void,
): (trial: Trial, rulebook: Rulebook) => TemplateResult {
  const [state, heading] = [signal<string>(''), signal('N')];
  const brushTraits = signal<Readonly<Record<string, number>>>({});
  /** A stroke that begins on what the brush would draw erases. */
  let stroke: 'draws' | 'erases' | null = null;

  return (trial, rulebook) => {
    const { board, traits = [] } = trial;
    const rows = tokensOf(board);
    const side = Math.min(sideOf(rows), TRIAL_LIMITS.side);
    const own = rulebook.traits.filter(
      ({ name }) => !DRAWN_TRAITS.includes(name) && !['sense', 'turn'].includes(name),
    );
    const token = heading.value + state.value;
    const traitsAt = (x: number, y: number): Partial<Record<string, number>> | undefined =>
      traits.find((set) => set.x === x && set.y === y);
    const isAsBrush = ([x, y]: Point): boolean =>
      rows[y]?.[x] === token &&
      own.every(
        ({ name, initial }) => (traitsAt(x, y)?.[name] ?? initial) === (brushTraits.value[name] ?? initial),
      );
    const paint = (event: PointerEvent): void => {
      const grid = event.currentTarget as HTMLElement;
      const { left, top, width } = grid.getBoundingClientRect();
      const [x, y] = [event.clientX - left, event.clientY - top].map((along) =>
        Math.floor((along / width) * side),
      );
      if (event.buttons !== 1) stroke = null;
      else if (event.type === 'pointerdown') stroke = isAsBrush([x, y]) ? 'erases' : 'draws';
      if (!stroke || Math.min(x, y) < 0 || Math.max(x, y) >= side) return;
      if (stroke === 'draws' ? isAsBrush([x, y]) : (rows[y]?.[x] ?? '.') === '.') return;
      change({
        board: redrawn(board, side, [x, y, stroke === 'draws' ? token : '.']),
        traits: [...traits.filter((set) => set !== traitsAt(x, y)), { ...brushTraits.value, x, y }],
      });
    };
    const site = (_: unknown, at: number): TemplateResult => {
      const [x, y] = [at % side, Math.floor(at / side)];
      const text = rows[y]?.[x] ?? '.';
      const look =
        text === '.' ? nothing : text.includes('*') ? 'ill' : text.includes('~') ? 'resting' : 'healthy';
      const value = own.map(({ name }) => traitsAt(x, y)?.[name]).find((each) => each !== undefined);
      return html`<i data-look=${look}>${text === '.' ? '' : (value ?? text.replace(/[*~].*/, ''))}</i>`;
    };
    return html`<div class="board">
      <div
        class="sites"
        role="img"
        aria-label="The board, to draw on"
        title="Press to draw, and again to erase"
        style=${styleMap({ '--sites': side })}
        @pointerdown=${paint}
        @pointermove=${paint}
        @pointerup=${() => (stroke = null)}
      >
        ${Array.from({ length: side ** 2 }, site)}
      </div>
      ${textBox({ label: 'Board', look: 'bare', rows: 5, longest: 8 * TRIAL_LIMITS.side ** 2, value: board, write: (text) => change({ board: text }) })}
      <div class="brush">
        ${listBox({ label: 'Draw', options: STATES, ...boundTo(state) })}
        ${listBox({ label: 'Heading', options: HEADING_LETTERS.map((name) => [name, name] as const), ...boundTo(heading) })}
        ${own.map(({ name, initial, min, max }) =>
          numberBox({
            label: name,
            min: Math.max(Math.ceil(min), -Number.MAX_SAFE_INTEGER),
            max: Math.min(Math.floor(max), Number.MAX_SAFE_INTEGER),
            value: brushTraits.value[name] ?? initial,
            write: (value) => (brushTraits.value = { ...brushTraits.value, [name]: value }),
          }),
        )}
        ${numberBox({ label: 'Size', min: MIN_SIZE, max: TRIAL_LIMITS.side, value: side, write: (size) => change({ board: redrawn(board, size) }) })}
      </div>
    </div>`;
  };
}
