/** The map and the search that the Atlas shows. A tab gets its own back, and a new tab the latest of any. */
import { planRequest, writtenRequest, type Request } from '../lab/sweep/request.ts';
import type { Doc, Kind } from './document.ts';
import type { Documents } from './documents.ts';
import { MAP, SEARCH, type SearchRequest, type StoredMap } from './kinds/atlas.ts';
import { lastShown, noteShown } from './last-shown.ts';

export interface MapRequest extends Request, Pick<StoredMap, 'source' | 'isCustom'> {}

export class AtlasRequests {
  private map: Doc<StoredMap> | undefined;

  constructor(private readonly documents: Documents) {}

  /** With no `id`, the last one. `null` if there is none, or it asks for what cannot be drawn. */
  readMap(id?: string): MapRequest | null {
    const map = id ? this.documents.get(MAP, id) : this.last(MAP);
    if (!map) return null;
    const { source, isCustom } = map.value;
    try {
      const request = planRequest(map.value);
      noteShown(this.documents.environment.tab, (this.map = map));
      return { ...request, source, isCustom };
    } catch {
      return null;
    }
  }

  /** A change to a map of the player's own design is stored in its place, unless that has a name. */
  writeMap(request: MapRequest): void {
    const value = storedMap(request);
    const shown = this.map && this.documents.current(MAP, this.map);
    const isRedesign =
      value.isCustom && shown?.revision === this.map?.revision && shown?.value.isCustom && !shown.value.name;
    this.map = this.write(MAP, value, isRedesign ? shown : undefined);
  }

  /** The same runs under another look are still the map on show, whatever it is called. */
  writeLook(request: MapRequest): void {
    const shown = this.map && this.documents.current(MAP, this.map);
    if (!shown || shown.revision !== this.map?.revision) return this.writeMap(request);
    const { name } = shown.value;
    this.map = this.write(MAP, { ...storedMap(request), ...(name !== undefined && { name }) }, shown);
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

function storedMap(request: MapRequest): StoredMap {
  return MAP.parse({ ...writtenRequest(request), source: request.source, isCustom: request.isCustom });
}
