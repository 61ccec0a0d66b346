import type { ModEntry } from '../../../systems/index.ts';
import type { Recording } from '../../formats/recording.ts';
import type { Scenario } from '../../formats/scenario.ts';
import type { ReadonlySignal } from '../../signals.ts';
import { rulesText } from '../../text/composition.ts';
import type { OpenOptions, Store } from '../store.ts';
import type { StageView } from '../stage/stage-view.ts';

/** The key of any notice about the run on show. It is withdrawn when that run changes. */
export const RUN_NOTICE = 'run';

export type PageName = 'sandbox' | 'learn' | 'atlas';

/** In Learn, `#learn/make` starts a puzzle and `#learn/make/ID` edits a draft. */
export const MAKER_PLACE = 'make';

/** What pages and dialogs may do with the sandbox. */
export interface App {
  readonly store: Store;
  readonly stage: StageView;
  readonly workshop: WorkshopDoor;
  /** Shows the sandbox and opens a run in it, which can be undone. A notice says so, unless `quiet`. */
  open(recording: Recording, options: OpenOptions & { readonly quiet?: boolean }): void;
  /** Shows a scenario with a `puzzle` key in Learn, or fails with an InputError. The sandbox is left alone. */
  openPuzzle(scenario: Scenario, puzzle: unknown): Promise<void>;
  /** `place` is what follows the page's name in the address. */
  goTo(page: PageName, place?: string): void;
}

/** A stored mod, one of a run's, or a file. */
export type WantedMod = { readonly id: string } | { readonly entry: ModEntry } | { readonly file: File };

export interface WorkshopDoor {
  /** A new object at each `open`, and `null` while it is closed. */
  readonly shown: ReadonlySignal<{ readonly view: unknown } | null>;
  /** Shows the sandbox with the Workshop in it. With no mod named, that has the one that it had. */
  open(wanted?: WantedMod): void;
  close(): void;
}

/** A panel that also draws on the stage, such as Life story. Call both in a view: they read signals. */
export interface StagePanel {
  view(): unknown;
  /** Shows nothing. It belongs beside the stage, since the panel's work goes on in a layout that leaves the panel out. */
  work(): unknown;
}

/** Made on the first visit and then kept. */
export interface Page {
  readonly view: unknown;
  /** Shown in the header, after the tabs. */
  readonly badge?: unknown;
  /** What the header's Share does here. Left out, it shares the sandbox's run. */
  share?(): void;
}

/** For a run that the game made up. The description stays true when the rules are tuned. */
export function namedScenario(scenario: Scenario, name: string): Scenario {
  return { ...scenario, name, description: `Opened with ${rulesText(scenario)}.` };
}
