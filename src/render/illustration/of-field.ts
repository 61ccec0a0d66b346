import { EAST, type Point, type Rectangle } from '../../../systems/index.ts';
import type { View } from '../../formats/view.ts';
import { isAliveAt, siteIn, type ColumnValues, type Picture } from '../../session/picture.ts';
import { HEADING_LETTERS } from '../../text/names.ts';
import { drawCursor } from '../annotations.ts';
import { coloringOf, FEVER_LEGEND, type Coloring } from '../coloring.ts';
import type { Sprite } from '../drawing.ts';
import { drawField } from '../field.ts';
import { columnKeyOf } from '../column-scale.ts';
import { arrowhead, organism, type Appearance } from '../motifs.ts';
import { BODY_COLORS, COLORS, COLUMN_COLORS, HEADING_COLORS } from '../palette.ts';
import { squareInView } from '../still.ts';
import { Zoom } from '../zoom.ts';
import {
  addKeys,
  addNotes,
  blankIllustration,
  FONT_SIZE,
  lineKey,
  MARGIN,
  type IllustrationOptions,
  type Illustration,
  type Key,
  type Subject,
} from './illustration.ts';

export interface FieldSubject extends Subject {
  readonly picture: Picture;
  readonly view: View;
  readonly selection: Point | null;
}

/** About this many pixels across, with the detail of a stage half as wide. */
const SIDE = 1440;
const PIXEL_RATIO = 2;

type LegendLine = readonly [label: string, color: string, look?: Appearance['look']];

const LEGENDS: Record<Exclude<Coloring['colors'], 'field'>, readonly LegendLine[]> = {
  fever: FEVER_LEGEND,
  state: [
    ['Life', COLORS.lime],
    ['Infected', COLORS.cyan],
    ['Fever over', COLORS.amber, 'justIll'],
    ['On break', COLORS.amber, 'recovering'],
    ['Newborn', COLORS.cream, 'newborn'],
    ['Joining', COLORS.cream, 'joining'],
  ],
  heading: HEADING_COLORS.map((color, heading) => [HEADING_LETTERS[heading], color]),
  body: [
    ['A color for each body', BODY_COLORS[1]],
    ['In no body', COLORS.gray],
  ],
};

/** The square that the camera looks at. With nothing to say and a dark ground, it is the field and no more. */
export function illustrateField(subject: FieldSubject, options: IllustrationOptions): Illustration {
  const { view } = subject;
  const selection = options.selection ? subject.selection : null;
  const picture = selection
    ? subject.picture
    : { ...subject.picture, hasSelection: false, selectedBody: null, forecast: null };
  const area = squareInView(picture.size, view);
  const zoom = Zoom.of(Math.max(1, Math.round(SIDE / area[2])), PIXEL_RATIO);
  const box = zoom.box(area);
  const hasNotes = options.legend || options.caption || options.generation || options.rules;
  const sprites = [
    ...drawField(picture, { ...view, zoom, area, vector: true }),
    ...(selection ? [drawCursor(zoom, selection, compassAt(picture, selection))] : []),
    ...(hasNotes || options.light ? border(zoom, box) : []),
  ];

  const margin = hasNotes ? MARGIN : 0;
  const illustration = blankIllustration(subject, options, [box[2] + 2 * margin, box[3] + 2 * margin]);
  illustration.insets.push({ sprites, box, at: [margin, margin] });
  addNotes(illustration, subject, options, [
    ...keysOfColors(illustration, picture, view),
    ...(view.simplified ? [] : keysOfMotion(illustration, picture)),
  ]);
  return illustration;
}

/** Just the key to the colors of a field, as a strip. */
export function illustrateKey(values: ColumnValues, width: number): Illustration {
  const illustration = blankIllustration({}, {}, [width, MARGIN / 2]);
  addKeys(illustration, keysOfColumn(illustration, values));
  return illustration;
}

function compassAt(picture: Picture, [x, y]: Point): number | undefined {
  return isAliveAt(picture, [x, y]) ? picture.compasses?.[siteIn(picture, x, y)] : undefined;
}

function border(zoom: Zoom, [left, top, side]: Rectangle): Sprite[] {
  return [0, side - PIXEL_RATIO].flatMap((offset) => [
    zoom.fill(COLORS.gray, left, top + offset, side, PIXEL_RATIO),
    zoom.fill(COLORS.gray, left + offset, top, PIXEL_RATIO, side),
  ]);
}

function keysOfColors(illustration: Illustration, picture: Picture, view: View): Key[] {
  const { colors, simplified } = coloringOf(picture, view);
  if (simplified) return [keyOf(illustration, ['Alive', COLORS.lime])];
  if (colors === 'field') return keysOfColumn(illustration, picture.columnValues!);
  return LEGENDS[colors].map((entry) => keyOf(illustration, entry));
}

function keysOfColumn(illustration: Illustration, values: ColumnValues): Key[] {
  const { title, entries, isRamp } = columnKeyOf(values);
  const words = (label: string): Key => ({ label, width: 0, draw: () => undefined });
  if (!isRamp) return [words(title), ...entries.map((entry) => keyOf(illustration, entry))];
  const [zoom, step] = [Zoom.of(FONT_SIZE, PIXEL_RATIO), FONT_SIZE / 2];
  const width = step * COLUMN_COLORS.length;
  const sprites = COLUMN_COLORS.map((color, shade) => zoom.fill(color, shade * step, 0, step, FONT_SIZE));
  const draw: Key['draw'] = (at) => illustration.insets.push({ sprites, box: [0, 0, width, FONT_SIZE], at });
  return [{ label: `${title}, from ${entries[0][0]} to ${entries[1][0]}`, width, draw }];
}

function keyOf({ insets }: Illustration, [label, color, look = 'ordinary']: LegendLine): Key {
  const motif = organism(Zoom.of(FONT_SIZE, PIXEL_RATIO), { look, color }, FONT_SIZE, FONT_SIZE);
  const sample = { sprites: [{ motif, x: 0, y: 0 }], box: [0, 0, FONT_SIZE, FONT_SIZE] as const };
  return { label, width: FONT_SIZE, draw: (at) => insets.push({ ...sample, at }) };
}

/** Keys for the arrowheads and trails, since a figure's reader cannot look them up in the page's legend. */
function keysOfMotion(illustration: Illustration, { proposing, trails }: Picture): Key[] {
  const half = FONT_SIZE / 2;
  const motif = arrowhead(Zoom.of(FONT_SIZE, PIXEL_RATIO), EAST, FONT_SIZE, COLORS.pale);
  const arrow = { sprites: [{ motif, x: half, y: half }], box: [0, 0, FONT_SIZE, FONT_SIZE] as const };
  const direction: Key = {
    label: 'Direction',
    width: FONT_SIZE,
    draw: (at) => illustration.insets.push({ ...arrow, at }),
  };
  const trail = lineKey(illustration, 'Trail', { color: COLORS.gold, width: 5 }, FONT_SIZE);
  return [...(proposing.some(Boolean) ? [direction] : []), ...(trails.legs.length > 0 ? [trail] : [])];
}
