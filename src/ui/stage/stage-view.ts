import { map } from 'nanostores';
import { DEFAULT_VIEW, type View } from '../../formats/view.ts';
import { element } from '../controls.ts';
import type { Simulation } from '../simulation.ts';

/** The stage with its tools, pointer and keys. It fills whatever box its element is given. */
export class StageView {
  readonly element = element('div', 'stage');
  readonly view = map<View>({ ...DEFAULT_VIEW });

  constructor(readonly simulation: Simulation) {}
}
