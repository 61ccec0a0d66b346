/** Drafts of puzzles. Each is a record of its own in the synchronous store, so that two tabs never share a list. */
import { atom } from 'nanostores';
import * as v from 'valibot';
import { InputError } from '../formats/input-error.ts';
import { parseDraft, type Draft } from '../puzzles/draft.ts';
import { readRecord, type Environment } from './environment.ts';
import { newId } from './label.ts';

export const DRAFT_PREFIX = 'shared-fever.drafts.1.';

const recordSchema = v.object({ savedAt: v.number(), draft: v.unknown() });

interface DraftRecord {
  readonly savedAt: number;
  readonly draft: Draft;
}

export interface StoredDraft extends DraftRecord {
  readonly id: string;
}

export class DraftStore {
  /** Rises at every change. */
  readonly revision = atom(0);
  /** What the browser would not store lasts until the page closes. */
  private readonly refused = new Map<string, DraftRecord>();

  constructor(private readonly environment: Pick<Environment, 'local' | 'date'>) {}

  /** The latest first. A record that cannot be read is left as it is. */
  list(): StoredDraft[] {
    return this.ids()
      .flatMap((id) => this.get(id) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  get(id: string): StoredDraft | null {
    const record = this.refused.get(id) ?? readDraft(readRecord(this.environment.local, DRAFT_PREFIX + id));
    return record && { id, ...record };
  }

  /** Of a draft that is the same in every way. */
  idOf(draft: Draft): string | undefined {
    const json = JSON.stringify(parseDraft(draft));
    return this.list().find((stored) => JSON.stringify(stored.draft) === json)?.id;
  }

  /** Whether it will outlast the visit. */
  isKept(id: string): boolean {
    return !this.refused.has(id);
  }

  add(draft: Draft, savedAt?: number): string {
    const id = newId();
    this.put(id, draft, savedAt);
    return id;
  }

  /** Throws an InputError rather than store what could not be read again. */
  put(id: string, draft: Draft, savedAt = this.environment.date()): void {
    const record = { savedAt, draft: parseDraft(JSON.parse(JSON.stringify(draft))) };
    if (this.environment.local.set(DRAFT_PREFIX + id, JSON.stringify(record))) this.refused.delete(id);
    else this.refused.set(id, record);
    this.noteChange();
  }

  delete(id: string): void {
    this.refused.delete(id);
    this.environment.local.set(DRAFT_PREFIX + id, null);
    this.noteChange();
  }

  /** Also for a change that another tab has made. */
  noteChange(): void {
    this.revision.set(this.revision.get() + 1);
  }

  export(): { drafts: DraftRecord[]; unreadable: number } {
    const drafts = this.list().map(({ savedAt, draft }) => ({ savedAt, draft }));
    return { drafts, unreadable: this.ids().length - drafts.length };
  }

  /** Only ever adds: a draft that differs from every one here gets a new id. */
  import(records: readonly unknown[]): { drafts: number; unreadable: number } {
    const known = new Set(this.list().map(({ draft }) => JSON.stringify(draft)));
    const readable = records.flatMap((record) => readDraft(record) ?? []);
    const added = readable.filter(({ draft }) => !known.has(JSON.stringify(draft)));
    const ids = added.map(({ draft, savedAt }) => this.add(draft, savedAt));
    if (!ids.every((id) => this.isKept(id)))
      throw new InputError('This browser would not store all the puzzle drafts, so keep the file.');
    return { drafts: added.length, unreadable: records.length - readable.length };
  }

  private ids(): string[] {
    const stored = this.environment.local.keys(DRAFT_PREFIX).map((key) => key.slice(DRAFT_PREFIX.length));
    return [...new Set([...stored, ...this.refused.keys()])];
  }
}

function readDraft(record: unknown): DraftRecord | null {
  try {
    const { savedAt, draft } = v.parse(recordSchema, record);
    return { savedAt, draft: parseDraft(draft) };
  } catch {
    return null;
  }
}
