import type { Snapshot } from '../../systems/index.ts';
import type { Scenario } from './scenario.ts';

/** A run as it is opened and stored. The scenario alone fixes it; the state and statistics only spare a replay. */
export interface Recording {
  readonly scenario: Scenario;
  /** The generation to open at, counted from the script's last restart. Left out, it is the script's end. */
  readonly generation?: number;
  /** The complete state at that generation or an earlier one, after its edits. */
  readonly snapshot?: Snapshot;
  /** The plot, as `StatisticsTable.toArray` gives it. */
  readonly statistics?: Int32Array;
}
