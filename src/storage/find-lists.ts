import { dequal } from 'dequal/lite';
import { compositionOf } from '../../systems/index.ts';
import { writtenComposition, type WrittenComposition } from '../formats/scenario.ts';
import type { PackedFind } from '../lab/find/listing.ts';
import { idOf } from '../lab/identify/form.ts';
import type { Doc } from './document.ts';
import type { Documents } from './documents.ts';
import { SEARCH, type SearchRequest } from './kinds/atlas.ts';
import { FINDS, mergeFinds, type FindList } from './kinds/finds.ts';

export function listIdOf(composition: WrittenComposition): string {
  return idOf(compositionOf(composition));
}

/** With no search yet, it is empty and has `searches` 0. */
export function findListIn(documents: Documents, composition: WrittenComposition): FindList {
  const [first, ...others] = docsOf(documents, composition).map(({ value }) => value);
  return first
    ? others.reduce(mergeFinds, first)
    : { ...writtenComposition(composition), searches: 0, finds: [] };
}

export function addFinds(documents: Documents, request: SearchRequest, found: readonly PackedFind[]): void {
  const before = findListIn(documents, request);
  const finds = found.map((find) => ({ ...find, search: request.seed }));
  const after = mergeFinds(before, { ...before, searches: request.seed, finds });
  if (!dequal(before, after))
    documents.save(FINDS, after, { base: docsOf(documents, request).at(0), id: listIdOf(request) });
}

/** A search is stored only so that a reload can take it up again, which one that has ended does not need. */
export async function forgetSearches(documents: Documents): Promise<void> {
  await Promise.all(documents.list(SEARCH).map((doc) => documents.delete(doc)));
}

/** There is more than one only where a damaged or newer document has the usual id. */
function docsOf(documents: Documents, composition: WrittenComposition): Doc<FindList>[] {
  const id = listIdOf(composition);
  return documents.list(FINDS).filter(({ value }) => listIdOf(value) === id);
}
