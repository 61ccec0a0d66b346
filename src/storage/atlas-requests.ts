/** The map and the search that the Atlas shows. A tab gets its own back, and a new tab the latest of any. */
import { axisOf, valueText } from '../lab/sweep/axes.ts';
import { planSweep, type Sweep } from '../lab/sweep/sweep.ts';
import type { Doc, Kind } from './document.ts';
import type { Documents } from './documents.ts';
import { MAP, SEARCH, type SearchRequest, type StoredMap } from './kinds/atlas.ts';
import { lastShown, noteShown } from './last-shown.ts';

export interface MapRequest extends Pick<StoredMap, 'source' | 'isCustom'> {
  readonly sweep: Sweep;
}

export class AtlasRequests {
  private map: Doc<StoredMap> | undefined;

  constructor(private readonly documents: Documents) {}

  /** With no `id`, the last one. `null` if there is none, or it asks for what cannot be drawn. */
  readMap(id?: string): MapRequest | null {
    const map = id ? this.documents.get(MAP, id) : this.last(MAP);
    if (!map) return null;
    const { scenario, axes, seeds, steps, source, isCustom } = map.value;
    try {
      const read = axes.map(([name, values]) => axisOf(name, values));
      const sweep = planSweep({ scenario }, { axes: read, seeds, steps });
      noteShown(this.documents.environment.tab, (this.map = map));
      return { sweep, source, isCustom };
    } catch {
      return null;
    }
  }

  /** A change to a map of the player's own design is stored in its place, unless that has a name. */
  writeMap({ sweep: { base, axes, seeds, steps }, source, isCustom }: MapRequest): void {
    const written = axes.map(({ name, values }) => [name, values.map(valueText).join()]);
    const value = MAP.parse({ scenario: base, axes: written, seeds, steps, source, isCustom });
    const shown = this.map && this.documents.current(MAP, this.map);
    const isRedesign =
      isCustom && shown?.revision === this.map?.revision && shown?.value.isCustom && !shown.value.name;
    this.map = this.write(MAP, value, isRedesign ? shown : undefined);
  }

  readSearch(): SearchRequest | null {
    return this.last(SEARCH)?.value ?? null;
  }

  writeSearch(request: SearchRequest): void {
    this.write(SEARCH, SEARCH.parse(request));
  }

  private last<Value>(kind: Kind<Value>): Doc<Value> | undefined {
    const all = this.documents.list(kind);
    return lastShown(this.documents.environment.tab, all) ?? all.at(0);
  }

  private write<Value>(kind: Kind<Value>, value: Value, base?: Doc): Doc<Value> {
    const { documents } = this;
    const doc = documents.save(kind, value, { base: documents.twinOf(kind, value) ?? base });
    noteShown(documents.environment.tab, doc);
    documents.prune(kind);
    return doc;
  }
}
