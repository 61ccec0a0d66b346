import * as v from 'valibot';
import { viewSchema } from '../../../formats/view-schema.ts';

/** Of what the browser stores. Anything with a higher number is listed, and otherwise left alone. */
export const STORAGE_VERSION = 1;

const labelSchema = v.object({
  version: v.literal(STORAGE_VERSION),
  id: v.string(),
  savedAt: v.number(),
  /** A `named` save never changes. An `edited` run stays until it is deleted. A `watched` one makes way in time. */
  kind: v.picklist(['named', 'edited', 'watched']),
  name: v.string(),
  generation: v.number(),
  end: v.number(),
  view: viewSchema,
  /** Equal for equal saves. */
  fingerprint: v.string(),
  thumbnail: v.pipe(v.string(), v.startsWith('data:image/png;')),
});

/** The small part of a stored run: enough to list it, and all that play alone changes. */
export type Label = v.InferOutput<typeof labelSchema>;

export interface Unreadable {
  readonly kind: 'newer' | 'damaged';
  readonly id: string;
  readonly savedAt: number;
}

export type Listed = Label | Unreadable;

export function readLabel(id: string, stored: unknown): Listed {
  const label = v.safeParse(labelSchema, stored);
  if (label.success) return { ...label.output, id };
  const { version, savedAt } = Object(stored) as Record<string, unknown>;
  const kind = typeof version === 'number' && version > STORAGE_VERSION ? 'newer' : 'damaged';
  return { kind, id, savedAt: typeof savedAt === 'number' ? savedAt : 0 };
}

export function isReadable(listed: Listed): listed is Label {
  return listed.kind !== 'newer' && listed.kind !== 'damaged';
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}
