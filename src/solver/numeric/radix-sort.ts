/** Up to this length, insertion sort beats four radix passes over 256 counters. */
const SHORT = 48;

/** Sorts both arrays in place by `keys`, with a stable radix sort. */
export function sortByKeys(items: Int32Array, keys: Uint32Array): void {
  if (keys.length <= SHORT) {
    sortByInsertion(items, keys);
    return;
  }
  const spareItems = new Int32Array(keys.length);
  const spareKeys = new Uint32Array(keys.length);
  const starts = new Int32Array(257);
  for (let shift = 0; shift < 32; shift += 16) {
    distribute(items, keys, spareItems, spareKeys, shift, starts);
    distribute(spareItems, spareKeys, items, keys, shift + 8, starts);
  }
}

function distribute(
  items: Int32Array,
  keys: Uint32Array,
  toItems: Int32Array,
  toKeys: Uint32Array,
  shift: number,
  starts: Int32Array,
): void {
  starts.fill(0);
  for (let at = 0; at < keys.length; at++) starts[((keys[at] >>> shift) & 255) + 1]++;
  for (let byte = 1; byte < 256; byte++) starts[byte] += starts[byte - 1];
  for (let at = 0; at < keys.length; at++) {
    const to = starts[(keys[at] >>> shift) & 255]++;
    toItems[to] = items[at];
    toKeys[to] = keys[at];
  }
}

function sortByInsertion(items: Int32Array, keys: Uint32Array): void {
  for (let next = 1; next < keys.length; next++) {
    const item = items[next];
    const key = keys[next];
    let at = next;
    for (; at > 0 && keys[at - 1] > key; at--) {
      items[at] = items[at - 1];
      keys[at] = keys[at - 1];
    }
    items[at] = item;
    keys[at] = key;
  }
}
