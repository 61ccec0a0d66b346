/** Sets the components of the selected organism, of its cluster, or of the marked rectangle. */
import { html, nothing, type TemplateResult } from 'lit-html';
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
import { afterRedraw, computed, signal, untracked, watchInTurn } from '../../../signals.ts';
import { counted, columnLabel } from '../../../text/names.ts';
import type { Store } from '../../store.ts';
import { headingPad, senseButtons } from '../../widgets/headings.ts';
import { boundTo, choice, numberBox, readWholeNumber, typedBox } from '../../widgets/inputs.ts';
import { whileShown } from '../../widgets/live-view.ts';
import { reveal } from '../../widgets/reveal.ts';

type Steer = (traits: Partial<Traits>) => void;

const WHOM = [
  [false, 'This one'],
  [true, 'Cluster'],
] as const;

/** Gives the template of a fold, which is hidden while there is nobody to set. A marked rectangle comes first. */
export function createSteering(store: Store): () => TemplateResult {
  const [isOpen, cluster] = [signal(false), signal(false)];
  /** What the organisms in the marked rectangle have in common. */
  const shared = signal<{ population: number; traits: Partial<Traits> } | null>(null);
  const frame = computed(() => store.frame);
  const readShared = whileShown(() =>
    watchInTurn(async () => {
      // A large rectangle is too slow to read during play.
      const area = frame.value?.playing ? null : store.area.value;
      // If the worker fails, the store reports it.
      shared.value =
        area && (await untracked(() => store.ask((host) => host.sharedTraitsIn(area))).catch(() => null));
    }),
  );
  const steer: Steer = (traits) =>
    store.whenKnown(() =>
      store.send({ type: 'steer', traits, cluster: cluster.value, area: store.area.value }),
    );

  const controls = (traits: Partial<Traits>): TemplateResult => {
    const area = store.area.value;
    const whom = area
      ? html`<p class="help">${shared.value && counted(shared.value.population, 'organism')}</p>`
      : choice({
          label: 'Whom to set',
          options: WHOM,
          ...boundTo(cluster),
        });
    // A cluster has no one site, and during play an organism would have left the site that was typed over.
    const hasSite = area || !(cluster.value || frame.value?.playing);
    const typed = rulebookOf(frame.value ?? {}).traits.filter(
      ({ name }) => name !== 'heading' && name !== 'sense',
    );
    return html`<div class="steering-controls">
      <div class="pad" role="group" aria-label="Heading">
        ${headingPad('Head', traits.heading ?? null, (heading) => steer({ heading }), html`<span></span>`)}
      </div>
      <div class="stack">
        ${whom}
        <div class="row" role="group" aria-label="Sense">
          ${senseButtons(traits.sense ?? null, (sense) => steer({ sense }))} <span class="help">Sense</span>
        </div>
        ${hasSite ? siteRow(store) : nothing}
      </div>
      <div class="typed-traits">
        ${repeat(
          typed,
          ({ name }) => name,
          (trait) => traitBox(store, trait, traits[trait.name], steer),
        )}
      </div>
      ${readShared}
    </div>`;
  };
  const toggle = ({ target }: Event): void => {
    const fold = target as HTMLDetailsElement;
    isOpen.value = fold.open;
    if (fold.open) afterRedraw(() => reveal(fold));
  };
  return () => {
    const area = store.area.value;
    const traits = area ? (shared.value?.traits ?? {}) : frame.value?.inspection?.organism;
    return html`<details class="fold steering" ?hidden=${!traits} ?open=${isOpen.value} @toggle=${toggle}>
      <summary>${area ? 'Set all in the rectangle' : 'Set its compass and clocks'}</summary>
      ${traits && isOpen.value ? controls(traits) : nothing}
    </details>`;
  };
}

/** Typing a coordinate moves the marked rectangle, or else the selected organism. */
function siteRow(store: Store): TemplateResult | typeof nothing {
  const { selection, opening } = store.asked;
  const area: Rectangle | null = store.area.value ?? (selection && [...selection, 1, 1]);
  if (!area) return nothing;
  const box = (axis: string, at: number): TemplateResult => {
    const write = (along: number): void => {
      const to: Point = at === 0 ? [along, area[1]] : [area[0], along];
      store.edit({ move: { area, to, flip: false, turns: 0 } }, 'move');
    };
    const range = { min: 0, max: opening.size - area[at + 2], called: axis };
    return html`<label
      >${axis} ${numberBox({ label: `Site ${axis}`, look: 'bare', value: area[at], ...range, write })}</label
    >`;
  };
  return html`<div class="row" role="group" aria-label="Site">${['x', 'y'].map(box)}</div>`;
}

function traitBox(
  store: Store,
  trait: DeclaredColumn,
  value: number | undefined,
  steer: Steer,
): TemplateResult {
  const { name, min, isWhole } = trait;
  const max = name === 'turn' ? Math.max(0, store.asked.rules.interval - 1) : trait.max;
  return typedBox({
    label: columnLabel(name),
    look: '',
    value: String(value ?? ''),
    placeholder: 'mixed',
    inputMode: isWhole && min >= 0 ? 'numeric' : 'text',
    write: (text) => steer({ [name]: readTrait(text, { ...trait, max }) }),
  });
}

function readTrait(text: string, trait: DeclaredColumn): number {
  const label = columnLabel(trait.name);
  if (trait.isWhole && !trait.oneOf) return readWholeNumber(text, label, trait);
  const value = text === '' ? NaN : Number(text);
  const range = unmetRange(trait, value);
  if (range) throw new InputError(`${label} must be ${range}.`);
  return value;
}
