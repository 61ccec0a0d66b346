/** What the Atlas was last asked. Its answers are exact, so after a reload they are worked out again. */
import * as v from 'valibot';
import type { Rules } from '../../systems/index.ts';
import { InputError } from '../formats/input-error.ts';
import { parseScenario } from '../formats/scenario.ts';
import { axisOf, valueText } from '../lab/sweep/axes.ts';
import { planSweep, type Sweep } from '../lab/sweep/sweep.ts';
import { readRecord, type Environment } from './environment.ts';

export interface MapRequest {
  readonly sweep: Sweep;
  /** The label of the button that it began from. */
  readonly source: string;
  /** Whether its axes, seeds or Steps have been changed since. */
  readonly isCustom: boolean;
}

export interface SearchRequest {
  readonly rules: Rules;
  readonly seed: number;
}

const MAP = 'shared-fever.atlas.map';
const SEARCH = 'shared-fever.atlas.search';

const count = v.pipe(v.number(), v.integer(), v.minValue(1));
const axis = v.tuple([v.string(), v.string()]);
const mapSchema = v.object({
  scenario: v.unknown(),
  axes: v.strictTuple([axis, axis]),
  seeds: count,
  steps: count,
  source: v.string(),
  isCustom: v.boolean(),
});
const searchSchema = v.object({ rules: v.unknown(), seed: count });

export class AtlasStore {
  constructor(private readonly stores: Pick<Environment, 'tab' | 'local'>) {}

  readMap(): MapRequest | null {
    return this.read(MAP, mapSchema, ({ scenario, axes, seeds, steps, ...rest }) => {
      const design = { axes: axes.map(([name, values]) => axisOf(name, values)), seeds, steps };
      return { sweep: planSweep({ scenario: parseScenario(scenario) }, design), ...rest };
    });
  }

  writeMap({ sweep: { base, axes, seeds, steps }, ...rest }: MapRequest): void {
    const written = axes.map(({ name, values }) => [name, values.map(valueText).join()]);
    this.write(MAP, { scenario: base, axes: written, seeds, steps, ...rest });
  }

  readSearch(): SearchRequest | null {
    return this.read(SEARCH, searchSchema, ({ rules, seed }) => ({
      rules: parseScenario({ rules }).rules,
      seed,
    }));
  }

  writeSearch(request: SearchRequest): void {
    this.write(SEARCH, request);
  }

  /** A tab gets its own request back, and a new tab the latest of any. */
  private read<Stored, Request>(
    key: string,
    schema: v.GenericSchema<unknown, Stored>,
    check: (stored: Stored) => Request,
  ): Request | null {
    const stored = v.safeParse(
      schema,
      readRecord(this.stores.tab, key) ?? readRecord(this.stores.local, key),
    );
    try {
      return stored.success ? check(stored.output) : null;
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  }

  /** Where there is no room for it, an older request must not come back in its place. */
  private write(key: string, request: object): void {
    const text = JSON.stringify(request);
    for (const store of [this.stores.tab, this.stores.local]) if (!store.set(key, text)) store.set(key, null);
  }
}
