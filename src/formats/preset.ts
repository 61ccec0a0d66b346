import { parseDocument } from './document.ts';
import { InputError } from './input-error.ts';
import type { Recording } from './recording.ts';
import { parseWith } from './schema.ts';
import { viewSchema } from './view-schema.ts';
import type { StoredView } from './view.ts';

/** How the collection shows a preset. It is kept apart, so that a preset's own file is a plain scenario. */
export interface Listing<View = StoredView> {
  /** The preset's path under assets/presets, without `.json`. */
  readonly id: string;
  /** Its place in the collection, lowest first. */
  readonly order: number;
  /** The generation that its thumbnail shows. */
  readonly thumbnailAt: number;
  /** Whether the thumbnail also traces the way that bodies came, for presets of just one or two. */
  readonly wake?: boolean;
  readonly view: View;
}

export interface Preset extends Listing, Pick<Recording, 'scenario' | 'other'> {
  readonly name: string;
  /** One line on what to watch for. */
  readonly description: string;
}

export function parsePreset(data: unknown, listing: Listing<unknown>): Preset {
  const { scenario, other } = parseDocument(data).recording;
  const { name, description } = scenario;
  if (!name || !description) throw new InputError(`The preset ${listing.id} needs a name and a description.`);
  return { scenario, other, name, description, ...listing, view: parseWith(viewSchema, listing.view) };
}
