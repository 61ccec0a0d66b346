import * as v from 'valibot';
import { usableView } from '../../formats/view-schema.ts';
import type { Kind } from '../document.ts';

const labelSchema = v.object({
  /** A `named` save keeps its moment. An `edited` run stays until it is deleted. A `watched` one is pruned in time. */
  kind: v.picklist(['named', 'edited', 'watched']),
  name: v.string(),
  /** Whether `name` was given in My runs, and so counts instead of the one in the save. */
  isRenamed: v.optional(v.boolean()),
  /** Whether it holds the two futures of a comparison. */
  isPair: v.optional(v.boolean()),
  generation: v.number(),
  end: v.number(),
  view: v.pipe(
    v.unknown(),
    v.transform((data) => usableView(data).view),
  ),
  /** Equal for equal logs. */
  fingerprint: v.string(),
  thumbnail: v.pipe(v.string(), v.startsWith('data:image/png;')),
});

/** The small part of a stored run: enough to list it, and all that play alone changes. Its body is the save. */
export type RunLabel = v.InferOutput<typeof labelSchema>;

export const RUN: Kind<RunLabel> = {
  name: 'run',
  noun: 'run',
  parse: (data) => v.parse(labelSchema, data),
  naming: {
    longest: 80,
    renamed: (label, name) => ({
      ...label,
      name,
      isRenamed: true,
      kind: label.kind === 'named' ? 'named' : 'edited',
    }),
  },
  identityOf: ({ kind, name, fingerprint, generation, end }) => [
    name,
    fingerprint,
    end,
    kind === 'named' && generation,
  ],
  isWatched: ({ kind }) => kind === 'watched',
  bodyIdOf: ({ kind, fingerprint }) => `${kind === 'named'} ${fingerprint}`,
};
