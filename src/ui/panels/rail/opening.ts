import { html, nothing, type TemplateResult } from 'lit-html';
import { DEFAULT_SPACING, MAX_SEED, type Opening } from '../../../../systems/index.ts';
import { InputError } from '../../../formats/input-error.ts';
import { percentOf, shareOf } from '../../../formats/percent.ts';
import { DEFAULT_DENSITY } from '../../../formats/scenario-schema.ts';
import { isDrawing, isEmpty } from '../../../history/drawing.ts';
import { worldSeedOf } from '../../../history/variation.ts';
import { reseed } from '../../restart.ts';
import type { App } from '../app.ts';
import { openCollection } from '../collection/collection.ts';
import { button } from '../../widgets/controls.ts';
import { listBox, numberBox } from '../../widgets/inputs.ts';
import type { Control } from './pane.ts';
import { range } from '../../widgets/stops.ts';
import { sliderRow } from './slider-row.ts';
import { changeSize } from './size.ts';
import { tune } from './tune.ts';

const SIZES = [24, 48, 80, 120, 160, 256, 512, 1024];
const EDGES = [
  ['torus', 'Torus'],
  ['bounded', 'Bounded'],
] as const;
const KINDS = { fleet: 'Fleet', soup: 'Random soup', empty: 'Empty field' };
/** These are listed only while one is the opening. */
const OWN_KINDS: Record<string, string> = { drawing: 'Your drawing', pattern: 'Pattern' };

export function openingControls(app: App): Control[] {
  const { store } = app;
  const current = (): Opening => store.asked.opening;
  const drawn = (): boolean => isDrawing(store.asked.log);
  const kind = (): string => (drawn() ? 'drawing' : kindOf(current()));
  const open = (opening: Opening, label: string, gesture?: number): void => {
    if (drawn() || JSON.stringify(opening) !== JSON.stringify(current()))
      store.edit({ open: opening }, label, gesture);
  };

  const seedBox = (label: string, value: number, withSeed: typeof withWorldSeed): TemplateResult =>
    numberBox({
      label,
      value,
      min: 0,
      max: MAX_SEED,
      write: (seed) => reseed(store, (opening) => withSeed(opening, seed), 'change of seed'),
    });
  const newSeeds = (): void => {
    const [worldSeed, compassSeed] = crypto.getRandomValues(new Uint32Array(2));
    reseed(store, (opening) => ({ ...withWorldSeed(opening, worldSeed), compassSeed }), 'new seeds');
  };
  const density: Control = () =>
    sliderRow(store, {
      label: 'Density',
      unit: '% alive',
      stops: range(1, 60),
      value: percentOf(current().soup?.density ?? 0),
      write: (percent, gesture) => {
        const soup = { worldSeed: worldSeedOf(current()), density: shareOf(percent) };
        open({ ...current(), soup }, 'change of density', gesture);
      },
      parse: readPercent,
      inputMode: 'decimal',
    });

  return [
    () =>
      listBox({
        label: 'Size',
        options: [...new Set([...SIZES, current().size])]
          .sort((a, b) => a - b)
          .map((side) => [side, `${side} × ${side}`]),
        value: current().size,
        write: (size) => changeSize(store, size, 'change of size'),
      }),
    () =>
      listBox({
        label: 'Edges',
        options: EDGES,
        value: store.asked.edges,
        write: (edges) => tune(store, { edges }, 'change of edges'),
      }),
    () =>
      listBox({
        label: 'Opening',
        options: Object.entries(kind() in KINDS ? KINDS : { [kind()]: OWN_KINDS[kind()], ...KINDS }),
        value: kind(),
        write: (chosen) => open(withKind(current(), chosen), 'change of opening'),
      }),
    () => (kind() === 'soup' ? density() : nothing),
    () =>
      kind() === 'soup' || kind() === 'fleet'
        ? seedBox('World seed', worldSeedOf(current()), withWorldSeed)
        : nothing,
    () =>
      seedBox('Compass seed', current().compassSeed, (opening, compassSeed) => ({ ...opening, compassSeed })),
    () =>
      html`<div class="stack">
        ${button({ label: 'New seeds', hint: 'Another opening under the same rules', run: newSeeds })}
        ${button({ label: 'Pick from the Collection', run: () => openCollection(app) })}
        <p class="help">
          ${current().size} sites a side, and
          ${store.asked.edges === 'torus' ? 'opposite edges join' : 'nothing beyond the edges'}. The world
          seed picks who is alive, the compass seed their compasses. A new size, opening or seed starts again
          at generation 0. A drawing or pattern that fits a new size is centered on it.
        </p>
      </div>`,
  ];
}

function kindOf(opening: Opening): string {
  if (opening.soup) return 'soup';
  if (opening.fleet) return 'fleet';
  return isEmpty(opening) ? 'empty' : 'pattern';
}

function withKind(opening: Opening, kind: string): Opening {
  const { size, compassSeed } = opening;
  const worldSeed = worldSeedOf(opening);
  if (kind === 'soup') return { size, compassSeed, soup: { worldSeed, density: DEFAULT_DENSITY } };
  if (kind === 'fleet') return { size, compassSeed, fleet: { worldSeed, spacing: DEFAULT_SPACING } };
  return { size, compassSeed };
}

function withWorldSeed(opening: Opening, worldSeed: number): Opening {
  const { soup, fleet } = opening;
  return {
    ...opening,
    ...(soup && { soup: { ...soup, worldSeed } }),
    ...(fleet && { fleet: { ...fleet, worldSeed } }),
  };
}

function readPercent(text: string): number {
  const percent = /^\d*[.,]?\d+\s*%?$/.test(text) ? parseFloat(text.replace(',', '.')) : NaN;
  if (percent <= 100) return percent;
  throw new InputError('Density takes a percentage from 0 to 100.');
}
