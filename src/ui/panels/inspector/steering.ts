/** Sets the components of the selected organism, of its cluster, or of the marked rectangle. */
import { html, nothing, render, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import {
  rulebookOf,
  unmetRange,
  type DeclaredColumn,
  type Point,
  type Rectangle,
  type Traits,
} from '../../../../systems/index.ts';
import { InputError } from '../../../formats/input-error.ts';
import { counted, fieldLabel } from '../../../text/names.ts';
import type { Store } from '../../store.ts';
import { button, element } from '../../widgets/controls.ts';
import { headingPad, senseButtons } from '../../widgets/headings.ts';
import { readWholeNumber } from '../../widgets/inputs.ts';
import { TypedField } from '../../widgets/typed-field.ts';

/** A fold, which is hidden while there is nobody to set. A marked rectangle comes before the selection. */
export function createSteering(store: Store): HTMLElement {
  const fold = element('details', 'fold steering');
  let cluster = false;
  let marked: { population: number; traits: Partial<Traits> } | null = null;
  let [wishes, reading] = [0, Promise.resolve()];

  const steer = (traits: Partial<Traits>): void =>
    store.whenKnown(() => store.send({ type: 'steer', traits, cluster, area: store.area.get() }));
  const boxes = new Map<string, TypedField>();
  const traitBox = (trait: DeclaredColumn, value: number | undefined): TemplateResult => {
    const { name, min, isWhole } = trait;
    const accept = (text: string): void => {
      const max = name === 'turn' ? Math.max(0, store.asked.rules.interval - 1) : trait.max;
      steer({ [name]: readTrait(text, { ...trait, max }) });
    };
    const box =
      boxes.get(name) ?? new TypedField(fieldLabel(name), accept, isWhole && min >= 0 ? 'numeric' : 'text');
    boxes.set(name, box);
    box.input.placeholder = 'mixed';
    return html`<label>${fieldLabel(name)} ${box.show(String(value ?? ''))}</label>`;
  };
  const siteBoxes = ['x', 'y'].map(
    (axis, at) => new TypedField(`Site ${axis}`, (text) => moveAlong(store, at, text), 'numeric'),
  );

  const draw = (): void => {
    const [area, { frame }] = [store.area.get(), store];
    const traits = area ? (marked?.traits ?? {}) : frame?.inspection?.organism;
    fold.hidden = !traits;
    if (!traits) return;
    const choose = (label: string, wanted: boolean): TemplateResult =>
      button({ label, pressed: cluster === wanted, run: () => ((cluster = wanted), draw()) });
    const whom = area
      ? html`<p class="help">${marked && counted(marked.population, 'organism')}</p>`
      : html`<div class="row" role="group" aria-label="Whom to set">
          ${choose('This one', false)} ${choose('Cluster', true)}
        </div>`;
    // A cluster has no one site, and during play an organism would have left the site that was typed over.
    const site = area || !(cluster || frame?.playing) ? areaToMove(store) : null;
    const siteRow =
      site &&
      html`<div class="row" role="group" aria-label="Site">
        ${siteBoxes.map((box, at) => html`<label>${'xy'[at]} ${box.show(String(site[at]))}</label>`)}
      </div>`;
    const pad = headingPad(
      'Head',
      traits.heading ?? null,
      (heading) => steer({ heading }),
      html`<span></span>`,
    );
    const typed = rulebookOf(frame ?? {}).traits.filter(({ name }) => name !== 'heading' && name !== 'sense');
    const controls = html`<div class="steering-controls">
      <div class="pad" role="group" aria-label="Heading">${pad}</div>
      <div class="stack">
        ${whom}
        <div class="row" role="group" aria-label="Sense">
          ${senseButtons(traits.sense ?? null, (sense) => steer({ sense }))} <span class="help">Sense</span>
        </div>
        ${siteRow}
      </div>
      <div class="typed-traits">
        ${repeat(
          typed,
          ({ name }) => name,
          (trait) => traitBox(trait, traits[trait.name]),
        )}
      </div>
    </div>`;
    render(
      html`<summary>${area ? 'Set all in the rectangle' : 'Set its compass and clocks'}</summary>
        ${fold.open ? controls : nothing}`,
      fold,
    );
  };
  // A large rectangle is slow to read, so it is not read during play, and only the latest wish waits its turn.
  const refresh = (): void => {
    const wish = ++wishes;
    const read = async (): Promise<void> => {
      const area = store.area.get();
      if (wish !== wishes || !(area || marked)) return;
      marked =
        area && fold.open && !store.frame?.playing
          ? await store.ask((host) => host.sharedTraitsIn(area))
          : null;
      draw();
    };
    draw();
    // The store reports a worker that fails.
    reading = reading.then(read).catch(() => undefined);
  };
  store.subscribeThrottled(refresh);
  store.area.listen(refresh);
  fold.addEventListener('toggle', () => {
    refresh();
    if (fold.open) fold.scrollIntoView({ block: 'nearest' });
  });
  return fold;
}

function areaToMove({ area, asked: { selection } }: Store): Rectangle | null {
  return area.get() ?? (selection && [...selection, 1, 1]);
}

function moveAlong(store: Store, axis: number, text: string): void {
  const area = areaToMove(store);
  if (!area) return;
  const along = readWholeNumber(text, 'xy'[axis], { min: 0, max: store.asked.opening.size - area[axis + 2] });
  const to: Point = axis === 0 ? [along, area[1]] : [area[0], along];
  store.edit({ move: { area, to, flip: false, turns: 0 } }, 'move');
}

function readTrait(text: string, trait: DeclaredColumn): number {
  const label = fieldLabel(trait.name);
  if (trait.isWhole && !trait.oneOf) return readWholeNumber(text, label, trait);
  const value = text === '' ? NaN : Number(text);
  const range = unmetRange(trait, value);
  if (range) throw new InputError(`${label} must be ${range}.`);
  return value;
}
