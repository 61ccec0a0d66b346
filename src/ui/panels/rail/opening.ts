import { html } from 'lit-html';
import { DEFAULT_SPACING, MAX_SEED, type Edges, type Opening } from '../../../../systems/index.ts';
import { InputError } from '../../../formats/input-error.ts';
import { resizeOpening } from '../../../formats/resize.ts';
import { DEFAULT_DENSITY } from '../../../formats/scenario-schema.ts';
import { worldSeedOf } from '../../../history/variation.ts';
import type { App } from '../app.ts';
import { openCollection } from '../collection/collection.ts';
import { button } from '../../widgets/controls.ts';
import { list, range, shownIf, slider, textBox, type Control } from './controls.ts';
import { tune } from './tune.ts';
import { readWholeNumber } from '../../widgets/typed-field.ts';

const SIZES = [24, 48, 80, 120, 160, 256, 512, 1024];
const KINDS = { fleet: 'Fleet', soup: 'Random soup', empty: 'Empty field' };

export function openingControls(app: App): Control[] {
  const { store } = app;
  const current = (): Opening => store.asked.opening;
  const open = (opening: Opening, label: string, gesture?: number): void => {
    // The same seed typed again is not a new one, and must not restart the run.
    if (JSON.stringify(opening) !== JSON.stringify(current())) store.edit({ open: opening }, label, gesture);
  };

  const seedBox = (label: string, read: () => number, withSeed: (seed: number) => Opening): Control =>
    textBox({
      label,
      read,
      write: (seed) => open(withSeed(seed), 'change of seed'),
      parse: (text) => readWholeNumber(text, label, { min: 0, max: MAX_SEED }),
      inputMode: 'numeric',
    });
  const newSeeds = (): void => {
    const [worldSeed, compassSeed] = crypto.getRandomValues(new Uint32Array(2));
    open({ ...withWorldSeed(current(), worldSeed), compassSeed }, 'new seeds');
  };
  const density = slider(store, {
    label: 'Density',
    unit: '% alive',
    stops: range(1, 60),
    read: () => Number(((current().soup?.density ?? 0) * 100).toPrecision(10)),
    write: (percent, gesture) => {
      const soup = { worldSeed: worldSeedOf(current()), density: Number((percent / 100).toPrecision(10)) };
      open({ ...current(), soup }, 'change of density', gesture);
    },
    parse: readPercent,
    inputMode: 'decimal',
  });
  const worldSeed = seedBox(
    'World seed',
    () => worldSeedOf(current()),
    (seed) => withWorldSeed(current(), seed),
  );

  return [
    list({
      label: 'Size',
      options: () =>
        Object.fromEntries([...SIZES, current().size].map((side) => [side, `${side} × ${side}`])),
      read: () => String(current().size),
      write: (size) => open(resizeOpening(current(), Number(size)), 'change of size'),
    }),
    list({
      label: 'Edges',
      options: () => ({ torus: 'Torus', bounded: 'Bounded' }),
      read: () => store.asked.edges,
      write: (edges) => tune(store, { edges: edges as Edges }, 'change of edges'),
    }),
    list({
      label: 'Opening',
      options: () => (kindOf(current()) === 'pattern' ? { pattern: 'Pattern', ...KINDS } : KINDS),
      read: () => kindOf(current()),
      write: (kind) => open(withKind(current(), kind), 'change of opening'),
    }),
    shownIf(() => current().soup, density),
    shownIf(() => current().soup ?? current().fleet, worldSeed),
    seedBox(
      'Compass seed',
      () => current().compassSeed,
      (compassSeed) => ({ ...current(), compassSeed }),
    ),
    () =>
      html`<div class="stack">
        ${button({ label: 'New seeds', hint: 'Another opening under the same rules', run: newSeeds })}
        ${button({ label: 'Pick from the Collection', run: () => openCollection(app) })}
        <p class="help">
          ${current().size} sites a side, and
          ${store.asked.edges === 'torus' ? 'opposite edges join' : 'nothing beyond the edges'}. The world
          seed picks who is alive, the compass seed their compasses. A new size, opening or seed starts again
          at generation 0.
        </p>
      </div>`,
  ];
}

function kindOf({ soup, fleet, cells = [], organisms = [] }: Opening): string {
  if (soup) return 'soup';
  if (fleet) return 'fleet';
  return cells.length + organisms.length > 0 ? 'pattern' : 'empty';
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
