/**
 * One folder of the rail. Tweakpane cannot tell a player's change from its own refresh and has no ARIA, so
 * every control here binds to a draft, reads the truth from frames, and is given its name and role.
 */
import { render, type TemplateResult } from 'lit-html';
import type { FolderApi, ListBladeApi, Pane } from 'tweakpane';
import type { Frame } from '../../../session/frame.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import type { Store } from '../../store.ts';
import { completeSliderInput } from './slider-input.ts';
import { TypedField } from '../../widgets/typed-field.ts';

interface Control<Value> {
  readonly label: string;
  readonly read: (frame: Frame) => Value;
  /** May refuse with an InputError. One drag of a slider is one `gesture`. */
  readonly write: (value: Value, gesture?: number) => void;
  readonly hidden?: (frame: Frame) => boolean;
}

interface Typed<Value> extends Control<Value> {
  readonly format: (value: Value) => string;
  readonly parse: (text: string) => Value;
  readonly inputMode?: string;
}

interface Slider extends Typed<number> {
  /** The useful values, rising. Typing reaches the rest. */
  readonly stops: readonly number[];
}

interface List extends Control<string> {
  readonly options: (frame: Frame) => Record<string, string>;
}

export class Group {
  private readonly folder: FolderApi;
  private readonly refreshers: ((frame: Frame) => void)[] = [];
  private refreshing = false;

  constructor(
    pane: Pane,
    private readonly store: Store,
    { title, expanded }: { title: string; expanded: boolean },
  ) {
    this.folder = pane.addFolder({ title, expanded });
    const heading = part(this.folder.element, '.tp-fldv_b');
    heading.ariaExpanded = String(expanded);
    this.folder.on('fold', (event) => (heading.ariaExpanded = String(event.expanded)));
    store.subscribeThrottled(() => this.refresh());
  }

  refresh(): void {
    const { frame } = this.store;
    if (frame) this.quietly(() => this.refreshers.forEach((refresher) => refresher(frame)));
  }

  /** Native markup, for what Tweakpane has no control for. */
  template(view: (frame: Frame) => TemplateResult): void {
    const { element } = this.folder.addBlade({ view: 'separator' });
    element.replaceChildren();
    element.classList.add('native');
    this.refreshers.push((frame) => render(view(frame), element));
  }

  text<Value>(control: Typed<Value>): void {
    const binding = this.folder.addBinding({ text: '' }, 'text', { label: control.label });
    part(binding.element, '.tp-lblv_v').replaceChildren(this.typedField(control, control.label));
    this.hideWhenAsked(binding, control);
  }

  slider(control: Slider): void {
    const { label, stops, read, format } = control;
    const last = stops.length - 1;
    const draft = { stop: 0 };
    const binding = this.folder.addBinding(draft, 'stop', { label, min: 0, max: last, step: 1 });
    binding.element.classList.add('slider');
    // Tweakpane's own box would clamp what is typed to the slider's range.
    part(binding.element, '.tp-sldtxtv_t').replaceChildren(this.typedField(control, `${label}, typed`));
    const track = part(binding.element, '.tp-sldv_t');
    Object.assign(track, { role: 'slider', ariaLabel: label, ariaValueMin: '0', ariaValueMax: String(last) });

    let gesture: number | undefined;
    const slideTo = (stop: number, ends: boolean): void => {
      gesture ??= this.store.beginGesture();
      // A drag outruns a large field, so values on the way are dropped while the worker is behind.
      if (ends || this.store.upToDate) this.write(control, stops[stop], gesture);
      if (ends) gesture = undefined;
    };
    const showStop = (stop: number): void => {
      draft.stop = stop;
      this.quietly(() => binding.refresh());
    };
    binding.on('change', (event) => this.refreshing || slideTo(event.value, event.last));
    completeSliderInput(track, (share, ends) => {
      showStop(Math.round(share * last));
      slideTo(draft.stop, ends);
    });
    for (const type of ['blur', 'pointercancel']) track.addEventListener(type, () => (gesture = undefined));
    this.refreshers.push((frame) => {
      const value = read(frame);
      const stop = Math.max(
        0,
        stops.findLastIndex((candidate) => candidate <= value),
      );
      Object.assign(track, { ariaValueNow: String(stop), ariaValueText: format(value) });
      if (stop !== draft.stop && gesture === undefined && this.store.upToDate) showStop(stop);
    });
    this.hideWhenAsked(binding, control);
  }

  list(control: List): void {
    const { label } = control;
    const blade = this.folder.addBlade({
      view: 'list',
      label,
      options: [],
      value: '',
    }) as ListBladeApi<string>;
    part(blade.element, 'select').ariaLabel = label;
    blade.on('change', ({ value }) => this.refreshing || this.write(control, value));
    let listed = '';
    this.refreshers.push((frame) => {
      if (!this.store.upToDate) return;
      const options = Object.entries(control.options(frame)).map(([value, text]) => ({ value, text }));
      if (JSON.stringify(options) !== listed) blade.options = options;
      listed = JSON.stringify(options);
      blade.value = control.read(frame);
    });
    this.hideWhenAsked(blade, control);
  }

  toggle(control: Control<boolean>): void {
    const draft = { on: false };
    const binding = this.folder.addBinding(draft, 'on', { label: control.label });
    binding.element.classList.add('toggle');
    part(binding.element, 'input').ariaLabel = control.label;
    binding.on('change', ({ value }) => this.refreshing || this.write(control, value));
    this.refreshers.push((frame) => {
      draft.on = control.read(frame);
      binding.refresh();
    });
  }

  /** Changes made meanwhile are not the player's. */
  private quietly(change: () => void): void {
    const before = this.refreshing;
    this.refreshing = true;
    change();
    this.refreshing = before;
  }

  private typedField<Value>(control: Typed<Value>, name: string): HTMLElement {
    const field = new TypedField(name, (text) => control.write(control.parse(text)), control.inputMode);
    this.refreshers.push((frame) => field.show(control.format(control.read(frame))));
    return field.input;
  }

  private write<Value>(control: Control<Value>, value: Value, gesture?: number): void {
    try {
      control.write(value, gesture);
    } catch (error) {
      queueMicrotask(() => this.refresh());
      notifyOfError(error);
    }
  }

  private hideWhenAsked(blade: { hidden: boolean }, { hidden }: Pick<Control<unknown>, 'hidden'>): void {
    if (hidden) this.refreshers.push((frame) => (blade.hidden = hidden(frame)));
  }
}

/** The whole numbers from `first` to `last`. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

function part(parent: HTMLElement, selector: string): HTMLElement {
  const found = parent.querySelector<HTMLElement>(selector);
  if (!found) throw new Error(`Tweakpane no longer makes ${selector}`);
  return found;
}
