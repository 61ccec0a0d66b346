import { html } from 'lit-html';
import { InputError } from '../../../formats/input-error.ts';
import type { App } from '../app.ts';
import { button } from '../../widgets/controls.ts';
import { actionsOf } from '../actions.ts';
import type { Group } from './group.ts';

const SPEEDS = [1, 2, 3, 4, 6, 8, 10, 15, 20, 30, 60, 120, 250, 1000, Infinity];

export function addTransport(group: Group, app: App): void {
  group.template((frame) => {
    const { play, stepBack, step, reset, clear, randomize } = actionsOf(app, frame);
    const plain = [reset, clear, randomize].map((action) => button({ ...action, icon: undefined }));
    return html`<div class="buttons">${[play, stepBack, step].map(button)}</div>
      <div class="buttons even">${plain}</div>`;
  });
  group.slider({
    label: 'Speed (Steps a second)',
    stops: SPEEDS,
    read: ({ speed }) => speed,
    write: (stepsPerSecond) => app.store.send({ type: 'speed', stepsPerSecond }),
    format: (speed) => (speed === Infinity ? 'max' : String(speed)),
    parse: (text) => {
      const speed = text.toLowerCase() === 'max' ? Infinity : Number(text);
      if (speed >= 1) return speed;
      throw new InputError('Speed takes a number from 1 up, or "max" for as fast as possible.');
    },
  });
}
