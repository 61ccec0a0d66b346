/**
 * What the page and the manual call a figure, described once for PNG and SVG.
 * Lengths are in pixels, and colors are the stage's.
 */
import type { Rectangle, Setup } from '../../../systems/index.ts';
import { shortened } from '../../formats/quote.ts';
import { rulesText } from '../../text/composition.ts';
import { numeral } from '../../text/names.ts';
import type { Position } from '../camera.ts';
import type { Sprite } from '../drawing.ts';
import { COLORS } from '../palette.ts';

export const ILLUSTRATION_OPTIONS = [
  'light',
  'legend',
  'caption',
  'generation',
  'rules',
  'selection',
] as const;
export type IllustrationOptions = Partial<Record<(typeof ILLUSTRATION_OPTIONS)[number], boolean>>;

/** What an illustration may say of its run. */
export interface Subject extends Omit<Setup, 'opening'> {
  readonly size: number;
  readonly generation: number;
  readonly name?: string;
  readonly description?: string;
}

/** The part of some sprites that lies in `box`, with its corner put `at` a place. */
export interface Inset {
  readonly sprites: readonly Sprite[];
  readonly box: Rectangle;
  readonly at: Position;
}

export interface Line {
  readonly points: readonly Position[];
  readonly color: string;
  readonly width: number;
  readonly dash?: readonly number[];
}

export interface Label {
  readonly text: string;
  /** On the baseline. */
  readonly at: Position;
  readonly color?: string;
  readonly align?: 'start' | 'center' | 'end';
  readonly bold?: boolean;
  /** Whether it reads upward. */
  readonly upright?: boolean;
}

/** From the back: lines, labels, insets. The first inset is the field, and the others stay within their boxes. */
export interface Illustration {
  readonly title: string;
  readonly light: boolean;
  readonly width: number;
  height: number;
  readonly lines: Line[];
  readonly labels: Label[];
  readonly insets: Inset[];
}

/** One entry of a legend. `draw` adds its sample, `width` wide, with the sample's top left corner at a place. */
export interface Key {
  readonly label: string;
  readonly width: number;
  readonly draw: (at: Position) => unknown;
}

/** About 8 points when the illustration is printed 12 cm wide. */
export const FONT_SIZE = 36;
export const FONT_FAMILY = 'Helvetica, Arial, sans-serif';
export const INK = COLORS.pale;
export const MARGIN = 32;
/** The length of a mark on an axis. */
export const TICK = 10;
const LINE_HEIGHT = 48;
const PARAGRAPH_GAP = 14;
const LONGEST_CAPTION = 1200;

export function blankIllustration(
  subject: Pick<Subject, 'name'>,
  options: IllustrationOptions,
  size: Position,
): Illustration {
  const [width, height] = size;
  const title = oneLine(subject.name ?? '') || 'Shared Fever';
  return { title, light: Boolean(options.light), width, height, lines: [], labels: [], insets: [] };
}

/** Adds the legend and the words that were asked for at the foot, which grows to hold them. */
export function addNotes(
  illustration: Illustration,
  subject: Subject,
  options: IllustrationOptions,
  keys: Key[],
): void {
  const room = illustration.width - 2 * MARGIN;
  const before = illustration.height;
  if (options.legend) addKeys(illustration, keys);

  const write = (text: string, style: Partial<Label>): void => {
    for (const line of linesOf(text, room / (style.bold ? 1.15 : 1))) {
      illustration.height += LINE_HEIGHT;
      illustration.labels.push({ text: line, at: [MARGIN, baseline(illustration)], ...style });
    }
  };
  const { name = '', description = '', generation, size, edges } = subject;
  const caption = options.caption ? [name, shortened(description, LONGEST_CAPTION)] : ['', ''];
  const facts = [
    ...(options.generation ? [`Generation ${numeral(generation)}`] : []),
    ...(options.rules ? [`${size} × ${size} ${edges}`] : []),
  ].join(' · ');
  if (illustration.height > before && oneLine(caption.join('') + facts)) illustration.height += PARAGRAPH_GAP;
  write(caption[0], { bold: true });
  write(caption[1], {});
  write(facts, { color: COLORS.muted });
  write(options.rules ? rulesText(subject) : '', { color: COLORS.muted });
  if (illustration.height > before) illustration.height += MARGIN - (LINE_HEIGHT - FONT_SIZE);
}

/** A key whose sample is a stretch of a line. */
export function lineKey(
  { lines }: Illustration,
  label: string,
  style: Omit<Line, 'points'>,
  width = 48,
): Key {
  const draw: Key['draw'] = ([x, y]) =>
    lines.push({ ...style, points: [x, x + width].map((end) => [end, y + FONT_SIZE / 2]) });
  return { label, width, draw };
}

export function addKeys(illustration: Illustration, keys: readonly Key[]): void {
  let x = Infinity;
  for (const { label, width, draw } of keys) {
    const length = width + FONT_SIZE / 3 + widthOf(label);
    if (x + length > illustration.width - MARGIN)
      [x, illustration.height] = [MARGIN, illustration.height + LINE_HEIGHT];
    draw([x, illustration.height - LINE_HEIGHT]);
    illustration.labels.push({ text: label, at: [x + width + FONT_SIZE / 3, baseline(illustration)] });
    x += Math.round(length + FONT_SIZE);
  }
}

function baseline({ height }: Illustration): number {
  return height - LINE_HEIGHT + Math.round(0.86 * FONT_SIZE);
}

/** Without the characters that XML forbids. */
function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff\s]+/gu, ' ').trim();
}

function linesOf(text: string, room: number): string[] {
  const lines: string[] = [];
  let line = '';
  for (const character of oneLine(text)) {
    if (widthOf(line + character) > room) {
      const end = character === ' ' || !line.includes(' ') ? line.length : line.lastIndexOf(' ');
      lines.push(line.slice(0, end));
      line = line.slice(end + 1);
    }
    line = (line + character).trimStart();
  }
  return line === '' ? lines : [...lines, line];
}

/** In shares of the font's size. An SVG is set by whoever opens it, so these are of DejaVu Sans, the widest fallback. */
const WIDTHS: [RegExp, number][] = [
  [/[ .,:;'/ijlI]/, 0.32],
  [/[()!frt-]/, 0.41],
  [/[mwMW@%#&+<=>^~×]/, 1],
  [/\p{Lu}/u, 0.78],
  [/[!-\u052f]/, 0.64],
  [/\p{Extended_Pictographic}/u, 1.3],
];

export function widthOf(text: string): number {
  let width = 0;
  for (const character of text) width += WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? 1;
  return width * FONT_SIZE;
}
