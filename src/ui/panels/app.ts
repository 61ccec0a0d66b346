import type { Recording } from '../../formats/recording.ts';
import type { Scenario } from '../../formats/scenario.ts';
import type { StoredView } from '../../formats/view.ts';
import type { Simulation } from '../simulation.ts';
import type { StageView } from '../stage/stage-view.ts';

export type PageName = 'sandbox' | 'learn' | 'atlas';

export interface OpenOptions {
  /** Finishes "Undo …". */
  readonly label: string;
  readonly play?: boolean;
  /** Left out, the camera fits the field and the rest of the view stays. */
  readonly view?: StoredView;
}

/** What pages and dialogs may do with the sandbox. */
export interface App {
  readonly simulation: Simulation;
  readonly stage: StageView;
  /** Shows the sandbox and opens a run in it, as one action that can be undone. */
  open(recording: Recording, options: OpenOptions): void;
  /** Shows a scenario with a `puzzle` key in Learn, or throws an InputError. The sandbox is left alone. */
  openPuzzle(scenario: Scenario, puzzle: unknown): void;
  /** The view, speed and selection as they stand. */
  storedView(): StoredView;
  goTo(page: PageName): void;
}

/** Made on the first visit and then kept. */
export interface Page {
  readonly element: HTMLElement;
  show?(): void;
  hide?(): void;
  /** What the header's Share does here. Left out, it shares the sandbox's run. */
  share?(): void;
}
