import { html, nothing, type TemplateResult } from 'lit-html';
import { axisLabel, cellLabel, headerLabel } from '../../../lab/sweep/labels.ts';
import type { Shading, Tile } from '../../../charts/tiles.ts';
import { copyOfThumbnail } from '../../widgets/thumbnail.ts';
import './map.css';
import type { Pointing } from './pointing.ts';
import { typicalRun, type PlayedRun, type SweepMap } from './sweep-map.ts';

/** Dark to light, so that the order holds without color vision. */
const RAMP = ['#3b3672', '#2a8fa8', '#f4e45c'];

/** A finger cannot hover, so its first tap on a tile only shows the tile's seeds. */
let tapOnlySelects = false;

/** The tiles as a grid with one tab stop, in which the arrow keys move. */
export function mapView(
  map: SweepMap,
  shading: Shading,
  pointing: Pointing,
  play: (index: number) => void,
): TemplateResult {
  const { base, axes } = map.sweep;
  const [down, across] = axes;
  const selected = pointing.cell.value;
  const columns = across.values.length;

  const tileView = (tile: number): TemplateResult => {
    const runs = map.cells.value[tile];
    const look = shading.tiles[tile];
    return html`<div role="gridcell">
      <button
        type="button"
        data-repeats
        class="tile ${tile === selected ? 'selected' : ''}"
        style=${look ? `--tone: ${colorOf(look)}` : nothing}
        tabindex=${tile === (selected ?? 0) ? 0 : -1}
        aria-label="${cellLabel(map.sweep, tile)}: ${look?.caption ?? 'not played yet'}"
        aria-disabled=${look ? nothing : 'true'}
        aria-describedby=${tile === selected ? 'atlas-spread' : nothing}
        @pointermove=${(event: PointerEvent) => event.pointerType !== 'touch' && pointing.hover(tile)}
        @pointerleave=${() => pointing.leave()}
        @pointerdown=${(event: PointerEvent) => (tapOnlySelects = event.pointerType === 'touch' && tile !== selected)}
        @focus=${() => pointing.pick(tile)}
        @click=${() => (tapOnlySelects || !look ? pointing.pick(tile) : play(typicalRun(runs).index))}
      >
        ${look ? html`${copyOf(typicalRun(runs))}<span class="caption">${look.caption}</span>` : nothing}
      </button>
    </div>`;
  };

  return html`<div class="map" style="--columns: ${columns}; --rows: ${down.values.length}">
    <span class="axis across eyebrow">${axisLabel(base, across.name)}</span>
    <span class="axis down eyebrow">${axisLabel(base, down.name)}</span>
    <div
      class="tiles"
      role="grid"
      aria-label="Map"
      @keydown=${(event: KeyboardEvent) => moveFocus(event, columns)}
    >
      <div role="row">
        <span role="columnheader"><span class="visually-hidden">${axisLabel(base, down.name)}</span></span>
        ${across.values.map((value) => html`<span role="columnheader">${headerLabel(base, across.name, value)}</span>`)}
      </div>
      ${down.values.map(
        (value, row) =>
          html`<div role="row">
            <span role="rowheader">${headerLabel(base, down.name, value)}</span>
            ${across.values.map((_, column) => tileView(row * columns + column))}
          </div>`,
      )}
    </div>
  </div>`;
}

/** `null` where each tile's caption already names its color. */
export function mapLegend({ ends, blank }: Shading): TemplateResult | null {
  if (!ends && !blank) return null;
  const ramp = html`<span
    class="ramp"
    style="background: linear-gradient(to right in oklab, ${RAMP.join()})"
  ></span>`;
  return html`${ends && html`<span>${ends[0]}</span>${ramp}<span>${ends[1]}</span>`}
  ${blank && html`<span class="key" style="--tone: ${colorOf(blank)}">${blank.caption}</span>`}`;
}

function colorOf({ shade }: Tile): string {
  if (typeof shade === 'string') return shade;
  const from = shade < 0.5 ? 0 : 1;
  return `color-mix(in oklab, ${RAMP[from]}, ${RAMP[from + 1]} ${Math.round((shade * 2 - from) * 100)}%)`;
}

const copies = new WeakMap<PlayedRun, HTMLCanvasElement>();

/** The original is needed for the tile's details, and an element can stand in only one place. */
function copyOf(run: PlayedRun): HTMLCanvasElement | undefined {
  const known = copies.get(run);
  if (known || !run.thumbnail) return known;
  const copy = copyOfThumbnail(run.thumbnail);
  copies.set(run, copy);
  return copy;
}

function moveFocus(event: KeyboardEvent, columns: number): void {
  tapOnlySelects = false;
  const tiles = [...(event.currentTarget as HTMLElement).querySelectorAll('button')];
  const at = tiles.indexOf(event.target as HTMLButtonElement);
  const rowStart = at - (at % columns);
  const targets: Partial<Record<string, number>> = {
    ArrowLeft: Math.max(rowStart, at - 1),
    ArrowRight: Math.min(rowStart + columns - 1, at + 1),
    ArrowUp: at < columns ? at : at - columns,
    ArrowDown: at + columns < tiles.length ? at + columns : at,
    Home: rowStart,
    End: rowStart + columns - 1,
  };
  const target = targets[event.key];
  if (target === undefined || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  tiles[target].focus();
}
