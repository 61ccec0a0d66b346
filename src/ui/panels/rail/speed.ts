import { InputError } from '../../../formats/input-error.ts';
import { numeral } from '../../../text/names.ts';
import type { Store } from '../../store.ts';
import type { Control } from './pane.ts';
import { sliderRow } from './slider-row.ts';

const SPEEDS = [1, 2, 3, 4, 6, 8, 10, 15, 20, 30, 60, 120, 250, 1000, Infinity];
const FASTEST_TYPED = 10_000;

export function speedControl(store: Store): Control {
  return () =>
    sliderRow(store, {
      label: 'Speed',
      unit: 'Steps a second',
      stops: SPEEDS,
      value: store.asked.speed,
      write: (stepsPerSecond) => store.send({ type: 'speed', stepsPerSecond }),
      text: store.asked.speed === Infinity ? 'max' : undefined,
      parse: (text) => {
        if (text.toLowerCase() === 'max') return Infinity;
        if (Number(text) >= 1 && Number(text) <= FASTEST_TYPED) return Number(text);
        throw new InputError(`Speed takes a number from 1 to ${numeral(FASTEST_TYPED)}, or "max".`);
      },
    });
}
