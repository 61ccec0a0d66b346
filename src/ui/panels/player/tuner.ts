import { html, nothing, type TemplateResult } from 'lit-html';
import { Dices } from 'lucide';
import { onChange, signal, type Stop } from '../../../signals.ts';
import type { Store } from '../../store.ts';
import { button } from '../../widgets/controls.ts';
import { slider, switchBox } from '../../widgets/inputs.ts';
import { stopsOf, unitAfter } from '../../widgets/stops.ts';
import { runUnder, type Dial, type Setting } from './dials.ts';
import type { Playback } from './playback.ts';

/** A figure's sliders and its New seeds. In play a change starts the run again; paused, it shows the same generation. */
export class Tuner {
  /** It waits for the worker, so that a drag does not queue a replay for every stop that it passes. */
  private readonly unsent = signal<Setting | null>(null);

  constructor(
    private readonly store: Store,
    private readonly playback: Playback,
  ) {}

  start(): Stop {
    return onChange(
      () => this.store.upToDate && this.unsent.value,
      (setting) => setting && this.send(setting),
    );
  }

  control(dial: Dial): TemplateResult {
    const { name, label, unit, min, max, canBeOff } = dial;
    const { [name]: value = dial.value } = this.unsent.value?.values ?? {};
    const write = (wanted: number | null): void =>
      this.ask({ values: { ...this.unsent.value?.values, [name]: wanted } });
    if (min === 0 && max === 1 && !canBeOff)
      return switchBox({ label, value: value === 1, write: (on) => write(Number(on)) });
    const stops = [...stopsOf(dial), ...(canBeOff ? [null] : [])];
    const text = String(value ?? 'off');
    return html`<div class="player-dial">
      <span class="one-line" aria-hidden="true">${label}</span>
      <span aria-hidden="true"><b>${text}</b> ${unitAfter(text, unit) || nothing}</span>
      ${slider({
        label: unit ? `${label} (${unit})` : label,
        value: stops.slice(1).filter((stop) => (stop ?? Infinity) <= (value ?? Infinity)).length,
        max: stops.length - 1,
        valueText: text,
        write: (at) => stops[at] === value || write(stops[at]),
      })}
    </div>`;
  }

  seedsButton(): TemplateResult {
    const run = (): void => {
      const [worldSeed, compassSeed] = crypto.getRandomValues(new Uint32Array(2));
      this.ask({ seeds: { worldSeed, compassSeed } });
    };
    return button({
      label: 'New seeds',
      icon: Dices,
      hint: 'Another run under the same rules',
      repeats: true,
      run,
    });
  }

  private ask(setting: Setting): void {
    this.unsent.value = { ...this.unsent.value, ...setting };
  }

  private send(setting: Setting): void {
    const { store, playback } = this;
    const generation = playback.wanted.value ? playback.first : store.asked.generation;
    this.unsent.value = null;
    playback.rest();
    store.open(runUnder(store.asked.log, setting), { label: 'change', view: store.storedView() });
    store.send({ type: 'seek', generation });
  }
}
