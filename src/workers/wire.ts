/** Has long lists cross between threads as numbers. The page and every worker import it for that effect. */
import { transferHandlers } from 'comlink';
import { replaceLongLists, unpackLongLists, type PackedList } from '../formats/long-lists.ts';

transferHandlers.set('long lists', {
  canHandle: (value): value is unknown => replaceLongLists(value, () => null) !== value,
  serialize(value) {
    // A message keeps the identity of its parts, so this set tells the receiver which of them are packed.
    const lists = new Set<PackedList>();
    return [[replaceLongLists(value, (packed) => (lists.add(packed), packed)), lists], []];
  },
  deserialize: ([value, lists]: [unknown, Set<PackedList>]) => unpackLongLists(value, lists),
});
