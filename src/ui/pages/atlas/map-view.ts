import { copyOfThumbnail } from '../../widgets/thumbnail.ts';
import { html, nothing, type TemplateResult } from 'lit-html';
import { typicalRun, type SweepMap, type PlayedRun } from './sweep-map.ts';
import type { Paint } from './gauges.ts';
import { axisLabel, headerLabel, tileLabel } from './labels.ts';
import './map.css';

export interface MapActions {
  readonly select: (tile: number) => void;
  readonly play: (run: PlayedRun) => void;
}

/** A finger cannot hover, so its first tap on a tile only shows the tile's seeds. */
let tapOnlySelects = false;
let restTimer: ReturnType<typeof setTimeout> | undefined;
const REST_MILLISECONDS = 70;

/** The tiles as a grid with one tab stop, in which the arrow keys move. */
export function mapView(
  map: SweepMap,
  paint: Paint,
  selected: number | null,
  actions: MapActions,
): TemplateResult {
  const [down, across] = map.sweep.axes;
  const columns = across.values.length;

  const tileView = (tile: number): TemplateResult => {
    const runs = map.tiles.value[tile];
    const look = runs.length > 0 ? paint.of(runs) : null;
    return html`<div role="gridcell">
      <button
        type="button"
        data-repeats
        class="tile ${tile === selected ? 'selected' : ''}"
        style=${look ? `--tone: ${look.color}` : nothing}
        tabindex=${tile === (selected ?? 0) ? 0 : -1}
        aria-label="${tileLabel(map.sweep, tile)}: ${look?.caption ?? 'not played yet'}"
        aria-disabled=${look ? nothing : 'true'}
        aria-describedby=${tile === selected ? 'atlas-spread' : nothing}
        @pointermove=${(event: PointerEvent) => event.pointerType !== 'touch' && onceAtRest(() => actions.select(tile))}
        @pointerleave=${() => clearTimeout(restTimer)}
        @pointerdown=${(event: PointerEvent) => (tapOnlySelects = event.pointerType === 'touch' && tile !== selected)}
        @focus=${() => actions.select(tile)}
        @click=${() => (tapOnlySelects || !look ? actions.select(tile) : actions.play(typicalRun(runs)))}
      >
        ${look ? html`${copyOf(typicalRun(runs))}<span class="caption">${look.caption}</span>` : nothing}
      </button>
    </div>`;
  };

  return html`<div class="map" style="--columns: ${columns}; --rows: ${down.values.length}">
    <span class="axis across eyebrow">${axisLabel(across.name)}</span>
    <span class="axis down eyebrow">${axisLabel(down.name)}</span>
    <div
      class="tiles"
      role="grid"
      aria-label="Map"
      @keydown=${(event: KeyboardEvent) => moveFocus(event, columns)}
    >
      <div role="row">
        <span role="columnheader"><span class="visually-hidden">${axisLabel(down.name)}</span></span>
        ${across.values.map((value) => html`<span role="columnheader">${headerLabel(across.name, value)}</span>`)}
      </div>
      ${down.values.map(
        (value, row) =>
          html`<div role="row">
            <span role="rowheader">${headerLabel(down.name, value)}</span>
            ${across.values.map((_, column) => tileView(row * columns + column))}
          </div>`,
      )}
    </div>
  </div>`;
}

/** Waits for the pointer to rest, so that it can cross other tiles on its way to the details. */
function onceAtRest(run: () => void): void {
  clearTimeout(restTimer);
  restTimer = setTimeout(run, REST_MILLISECONDS);
}

const copies = new WeakMap<PlayedRun, HTMLCanvasElement>();

/** The original is needed for the tile's details, and an element can stand in only one place. */
function copyOf(run: PlayedRun): HTMLCanvasElement {
  const known = copies.get(run);
  if (known) return known;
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
