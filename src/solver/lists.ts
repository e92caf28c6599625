/** The greatest of some numbers that are at least 0, or 0 if there are none. Unlike `Math.max`, it takes any number of them. */
export function greatest(values: readonly number[]): number {
  return values.reduce((most, value) => Math.max(most, value), 0);
}

/** Adds an item to the list under a key, and starts that list if need be. */
export function append<Item>(lists: Map<number, Item[]>, key: number, item: Item): void {
  const list = lists.get(key);
  if (list === undefined) lists.set(key, [item]);
  else list.push(item);
}
