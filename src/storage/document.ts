/** What every stored document has, and what each kind of document must declare. */
import { dequal } from 'dequal/lite';
import * as v from 'valibot';

/** Of what the browser stores, and of backups. Anything with a higher number is listed, and otherwise left alone. */
export const STORAGE_VERSION = 3;

export interface Doc<Value = unknown> {
  readonly version: number;
  readonly kind: string;
  /** Among those of its kind. */
  readonly id: string;
  /** New at every write. */
  readonly revision: string;
  /** Higher for what was written later, whatever the clock said. */
  readonly order: number;
  readonly savedAt: number;
  readonly value: Value;
}

export interface Kind<Value = unknown> {
  /** The name is stored with each document, so it must never change. */
  readonly name: string;
  /** What the player calls one. */
  readonly noun: string;
  /** The schema. It throws if the data is damaged. */
  parse(data: unknown): Value;
  /** Left out, it has no name of its own. */
  readonly naming?: { readonly longest: number; renamed(value: Value, name: string): Value };
  /** What makes two the same work. Left out, the whole value does. */
  identityOf?(value: Value): unknown;
  /** Whether the player only watched it. It then holds nobody's work, and may be pruned. */
  isWatched?(value: Value): boolean;
  /** One value that holds all of both, if there is one. Otherwise two versions are kept side by side. */
  merge?(stored: Value, written: Value): Value | undefined;
  /** For a kind with a body, a long text that is read only when wanted: equal for equal bodies. */
  bodyIdOf?(value: Value): string;
}

/** A time within the range that `Date` can show. */
export const dateSchema = v.pipe(v.number(), v.minValue(-8e15), v.maxValue(8e15));

export function keyOf({ kind, id }: Pick<Doc, 'kind' | 'id'>): string {
  return `${kind}/${id}`;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

/**
 * Whether having `present` is as good as having `other`. A document that may be pruned cannot stand in for one that may
 * not.
 */
export function standsIn<Value>(kind: Kind<Value>, present: Value, other: Value): boolean {
  if (kind.isWatched?.(present) && !kind.isWatched(other)) return false;
  return dequal(kind.identityOf?.(present) ?? present, kind.identityOf?.(other) ?? other);
}
