import { html, nothing, svg, type TemplateResult } from 'lit-html';
import type { Coloring } from '../../render/coloring.ts';
import { BODY_COLORS, COLORS, HEADING_COLORS } from '../../render/palette.ts';
import { HEADING_LETTERS, HEADING_NAMES } from '../../text/names.ts';
import './legend.css';

type Entry = readonly [label: string, swatch: TemplateResult, hint?: string];

const tile = (color: string): TemplateResult =>
  svg`<rect x="1" y="1" width="10" height="10" rx="2" fill=${color} />`;
const ring = (core: string): TemplateResult =>
  svg`${tile(COLORS.amber)}<rect x="3.5" y="3.5" width="5" height="5" fill=${core} />`;
const line = (path: string, color: string, dashes = ''): TemplateResult =>
  svg`<path d=${path} fill="none" stroke=${color} stroke-width="1.5" stroke-dasharray=${dashes || nothing} />`;
const outline = (color: string, dashes?: string): TemplateResult => line('M1 1h10v10H1z', color, dashes);

const FILLS: Record<Coloring['colors'], readonly Entry[]> = {
  state: [
    ['Life', tile(COLORS.lime), 'Ordinary life'],
    [
      'Infected',
      svg`<rect width="12" height="12" fill=${COLORS.cyan} />`,
      'Protected, and moving with its body',
    ],
    ['Just ill', ring(COLORS.cyan), 'Its fever ended in the last Step'],
    ['On break', ring(COLORS.field), 'Exposed to Life, and cannot catch a fever'],
    ['Newborn', svg`<circle cx="6" cy="6" r="5" fill=${COLORS.cream} />`, 'Born in the last Step'],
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
};

const MARKS: readonly Entry[] = [
  ['Moved', outline(COLORS.pale), 'Arrived in the last Step'],
  ['Blocked', outline(COLORS.coral), 'Its body was blocked in the last Step'],
  ['Obstacle', line('M2 2l8 8M10 2l-8 8', COLORS.coral), 'The site that blocks a body'],
  ['Selected', outline(COLORS.cyan), 'The selected organism’s whole body'],
  ['Targets', outline(COLORS.pale, '2.5'), 'Where the selected body proposes to go'],
  ['Compass', line('M1 11l9-9M4 2h6v6', COLORS.gold), 'The selected organism’s own heading'],
];

/** What the colors and marks on the stage mean, in the view as it stands. */
export function legend({ colors, simplified }: Coloring): TemplateResult {
  const entries: readonly Entry[] = simplified
    ? [['Alive', tile(COLORS.lime)]]
    : [...FILLS[colors], ...MARKS];
  return html`<ul class="stage-legend" aria-label="Legend">
    ${entries.map(
      ([label, swatch, hint]) =>
        html`<li title=${hint ?? nothing}>
          <svg viewBox="0 0 12 12" aria-hidden="true">${swatch}</svg>${label}
        </li>`,
    )}
  </ul>`;
}
