import { InputError } from '../../../formats/input-error.ts';
import { numeral } from '../../../text/names.ts';
import type { Store } from '../../store.ts';
import { slider, type Control } from './controls.ts';

const SPEEDS = [1, 2, 3, 4, 6, 8, 10, 15, 20, 30, 60, 120, 250, 1000, Infinity];
const FASTEST_TYPED = 10_000;

export function speedControl(store: Store): Control {
  return slider(store, {
    label: 'Speed',
    unit: 'Steps a second',
    stops: SPEEDS,
    read: () => store.asked.speed,
    write: (stepsPerSecond) => store.send({ type: 'speed', stepsPerSecond }),
    format: (speed) => (speed === Infinity ? 'max' : String(speed)),
    parse: (text) => {
      if (text.toLowerCase() === 'max') return Infinity;
      if (Number(text) >= 1 && Number(text) <= FASTEST_TYPED) return Number(text);
      throw new InputError(`Speed takes a number from 1 to ${numeral(FASTEST_TYPED)}, or "max".`);
    },
  });
}
