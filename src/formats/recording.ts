import type { Snapshot } from '../../systems/index.ts';
import type { Scenario } from './scenario.ts';

/** A run as it is opened and kept. The scenario alone fixes it; the rest says where to stand and spares a replay. */
export interface Recording {
  readonly scenario: Scenario;
  /** Where to stand, counted from the script's last restart. Left out, it is the script's end. */
  readonly generation?: number;
  /** The complete state at that generation, after its edits. */
  readonly snapshot?: Snapshot;
  /** The plot, as `StatisticsTable.toArray` gives it. */
  readonly statistics?: Int32Array;
}
