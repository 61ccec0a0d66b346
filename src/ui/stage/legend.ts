import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { rulebookOf, type Composition, type SystemName } from '../../../systems/index.ts';
import { coloringOf, FEVER_LEGEND, type Coloring } from '../../render/coloring.ts';
import { columnKeyOf } from '../../render/column-scale.ts';
import { BODY_COLORS, COLORS, COLUMN_COLORS, HEADING_COLORS } from '../../render/palette.ts';
import type { Frame } from '../../session/frame.ts';
import { HEADING_LETTERS, HEADING_NAMES } from '../../text/names.ts';
import { openDialog } from '../widgets/dialog.ts';
import './legend.css';

/** The meaning holds only while the systems that it `needs` are on, and a mod may overrule it. */
type Entry = readonly [
  label: string,
  swatch: TemplateResult,
  meaning?: string,
  needs?: readonly SystemName[],
];

const tile = (color: string): TemplateResult =>
  svg`<rect x="1" y="1" width="10" height="10" rx="2.5" fill=${color} />`;
const ring = (core: string): TemplateResult =>
  svg`${tile(COLORS.amber)}<rect x="3" y="3" width="6" height="6" rx="1" fill=${core} />`;
const disc = (color: string, radius = 5, x = 6, y = 6): TemplateResult =>
  svg`<circle cx=${x} cy=${y} r=${radius} fill=${color} />`;
const line = (path: string, color: string, dashes = ''): TemplateResult =>
  svg`<path d=${path} fill="none" stroke=${color} stroke-dasharray=${dashes || nothing} />`;
const outline = (color: string, dashes?: string): TemplateResult => line('M1 1h10v10H1z', color, dashes);
const arrowhead = (color: string): TemplateResult => svg`<path d="M11 6 2 11l2.5-5L2 1z" fill=${color} />`;
const needle = (color: string): TemplateResult =>
  svg`${line('M6 9V3M4 5l2-2 2 2', color)}${disc(color, 1, 8.5, 7.5)}`;

/** It is among the marks too, since the narrowest screens leave it out of the legend. */
const JOINING: Entry = [
  'Joining',
  svg`${disc(COLORS.pink, 5.5)}${disc(COLORS.cream, 3.2)}`,
  'A newborn that joins a body, and votes with it from the next Step',
  ['vote'],
];

const FILLS: Record<Exclude<Coloring['colors'], 'field'>, readonly Entry[]> = {
  state: [
    ['Life', tile(COLORS.lime), 'Lives and dies by the Life rule', ['life']],
    ['Infected', tile(COLORS.cyan), 'Protected, and moving with its body', ['infect', 'vote']],
    ['On break', ring(COLORS.field), 'Exposed to Life, and cannot catch a fever', ['life']],
    ['Newborn', disc(COLORS.cream), 'Born in the last Step'],
    JOINING,
  ],
  heading: HEADING_COLORS.map((color, heading) => [
    HEADING_LETTERS[heading],
    tile(color),
    `Heading ${HEADING_NAMES[heading]}`,
  ]),
  body: [
    [
      'A color for each body',
      svg`${[0, 1, 2].map((at) => svg`<rect x=${4 * at} y="1" width="4" height="10" fill=${BODY_COLORS[at]} />`)}`,
    ],
    ['In no body', tile(COLORS.gray)],
  ],
  fever: FEVER_LEGEND.map(([label, color]) => [label, tile(color)]),
};

const MARKS: Record<string, readonly Entry[]> = {
  Organisms: [
    ['Fever over', ring(COLORS.cyan), 'Its break has just begun'],
    JOINING,
    [
      'Birth due',
      disc(COLORS.cream, 1.5),
      'In the next Step; shown close up, with Inspect and on puzzle boards',
    ],
    [
      'Compass',
      svg`${tile(COLORS.cyan)}${needle(COLORS.field)}`,
      'Its heading; it turns toward the dot',
      ['tick'],
    ],
  ],
  Bodies: [
    ['Direction', arrowhead(COLORS.pale), 'Where it goes next; coral if it will be blocked'],
    ['Trail', line('M1 11l4-7h6', COLORS.gold), 'The way that it has come'],
    ['Moved', outline(COLORS.pale), 'Arrived in the last Step'],
    ['Blocked', outline(COLORS.coral), 'Stopped in the last Step'],
    ['Obstacle', line('M2 2l8 8M10 2l-8 8', COLORS.coral), 'The site that stops it'],
  ],
  'The selection': [
    [
      'Organism',
      svg`${outline(COLORS.white, '2.5 5 2.5 0')}${needle(COLORS.gold)}`,
      'With its own compass in gold',
    ],
    ['Body', outline(COLORS.cyan), 'All who vote and move with it', ['infect', 'vote']],
    ['Targets', outline(COLORS.pale, '2.5'), 'The sites that its body proposes'],
    [
      'Forecast',
      line('M1 11l4-7h7', COLORS.white, '0 3.5'),
      'Its next Steps; a ring is a break, a white cross its death',
    ],
  ],
};

/** What the colors on the stage mean, in the view as it stands. The marks are one press away. */
export function legend(view: Coloring, frame: Frame): TemplateResult {
  const { colors, simplified } = coloringOf(frame.picture, view);
  const fills = (entries: readonly Entry[]): TemplateResult[] => entries.map((entry) => item(entry, frame));
  return html`<ul class="stage-legend" aria-label="Legend">
    ${simplified ? fills([['Alive', tile(COLORS.lime)]]) : colors === 'field' ? html`<li class="wide">${columnKey(frame)}</li>` : fills(FILLS[colors])}
    ${simplified ? nothing : html`<li><button type="button" class="legend-more" @click=${() => openMarks(frame)}>Marks</button></li>`}
  </ul>`;
}

/** The key to the colors of a component's field, if the frame has one. */
export function columnKey({ picture, comparison }: Frame): TemplateResult | typeof nothing {
  if (!picture.columnValues) return nothing;
  const { title, entries, isRamp } = columnKeyOf(picture.columnValues);
  const sample = ([label, color]: readonly [string, string]): TemplateResult =>
    html`<span>${swatchOf(tile(color))}${label}</span> `;
  const ramp = html`<svg
    class="ramp"
    viewBox="0 0 ${COLUMN_COLORS.length} 1"
    preserveAspectRatio="none"
    role="img"
    aria-label="to"
  >
    ${COLUMN_COLORS.map((color, shade) => svg`<rect x=${shade} width="1" height="1" fill=${color} />`)}
  </svg>`;
  const otherLacksIt = comparison?.other.picture.columnValues?.bySite.length === 0;
  return html`<p class="column-key">
    <b>${title}</b>
    ${isRamp ? html`<span>${entries[0][0]} ${ramp} ${entries[1][0]}</span>` : entries.map(sample)}
    ${otherLacksIt ? sample(['None', COLORS.gray]) : nothing}
  </p>`;
}

function item(entry: Entry, composition: Composition): TemplateResult {
  const [label, swatch] = entry;
  return html`<li data-label=${label} title=${meaningOf(entry, composition) ?? nothing}>
    ${swatchOf(swatch)}${label}
  </li>`;
}

function meaningOf([, , meaning, needs]: Entry, composition: Composition): string | undefined {
  if (!needs) return meaning;
  const { systems, mods } = rulebookOf(composition);
  const off = systems.find(({ name, isOff }) => isOff && needs.includes(name as SystemName));
  if (off) return `${meaning}, but ${off.name} is off. ${off.whenOff}`;
  return mods.length > 0 ? `${meaning}, unless a mod says otherwise` : meaning;
}

function swatchOf(swatch: TemplateResult): TemplateResult {
  return html`<svg class="legend-swatch" viewBox="0 0 12 12" aria-hidden="true">${swatch}</svg>`;
}

function openMarks(composition: Composition): void {
  const sections = Object.entries(MARKS).map(
    ([title, entries]) =>
      html`<h3>${title}</h3>
        <dl class="legend-marks">
          ${entries.map(
            (entry) =>
              html`<dt>${swatchOf(entry[1])}${entry[0]}</dt>
                <dd>${meaningOf(entry, composition)}</dd>`,
          )}
        </dl>`,
  );
  openDialog('Marks on the field', () => html`<div class="stack">${sections}</div>`);
}
