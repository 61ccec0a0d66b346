/** What every kept thing is, and what a kind of them has to say for itself. */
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
  /** It is stored, so it never changes. */
  readonly name: string;
  /** What the player calls one. */
  readonly noun: string;
  /** The schema. It throws if the data is damaged. */
  parse(data: unknown): Value;
  /** Left out, it has no name of its own. */
  readonly naming?: { readonly longest: number; renamed(value: Value, name: string): Value };
  /** What makes two the same work. Left out, the whole value does. */
  identityOf?(value: Value): unknown;
  /** Whether it holds nobody's work, and so may make way in time. */
  isWatched?(value: Value): boolean;
  /** One value that holds all of both, if there is one. Otherwise two versions are kept side by side. */
  merge?(stored: Value, written: Value): Value | undefined;
  /** For a kind with a body, a long text that is read only when wanted: equal for equal bodies. */
  bodyIdOf?(value: Value): string;
}

/** One that `Date` can show. */
export const dateSchema = v.pipe(v.number(), v.minValue(-8e15), v.maxValue(8e15));

export function keyOf({ kind, id }: Pick<Doc, 'kind' | 'id'>): string {
  return `${kind}/${id}`;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

/** Whether having `present` is as good as having `other`. What may make way cannot stand in for what must stay. */
export function standsIn<Value>(kind: Kind<Value>, present: Value, other: Value): boolean {
  if (kind.isWatched?.(present) && !kind.isWatched(other)) return false;
  return dequal(kind.identityOf?.(present) ?? present, kind.identityOf?.(other) ?? other);
}
