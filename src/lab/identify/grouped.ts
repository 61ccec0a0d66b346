/** The items that share a key, in the order in which the keys first come. */
export function groupedBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item, at: number) => unknown,
): Item[][] {
  const groups = new Map<unknown, Item[]>();
  items.forEach((item, at) => {
    const key = keyOf(item, at);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  });
  return [...groups.values()];
}
