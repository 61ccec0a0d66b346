import type { Snapshot } from '../../systems/index.ts';
import type { Scenario } from './scenario.ts';
import type { ScriptEntry } from './script.ts';

/** A run as it is opened and stored. The scenario alone fixes it; the state and statistics only spare a replay. */
export interface Recording {
  readonly scenario: Scenario;
  /** The generation to open at, counted from the script's last restart. Left out, it is the script's end. */
  readonly generation?: number;
  /** The whole script of a second future of the same opening, which the run is being compared with. */
  readonly other?: readonly ScriptEntry[];
  /** The complete state at that generation or an earlier one, after its edits. */
  readonly snapshot?: Snapshot;
  /** The plot, as `StatisticsTable.toArray` gives it. */
  readonly statistics?: Int32Array;
}
