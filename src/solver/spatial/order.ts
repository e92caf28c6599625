import { sortByKeys } from '../numeric/radix-sort.js';

/** The curve has this many cells a side. */
const CELLS = 65_535;
/** A list this short is not worth sorting. */
const FEW = 8;

/**
 * Sorts `items` along a Hilbert curve, so that neighbours in the list are neighbours in the plane. `centers` holds x
 * and y of each. One distant item crowds the others into a few cells, so each crowded cell is sorted again.
 */
export function sortAlongCurve(items: Int32Array, centers: Float64Array): void {
  const count = items.length;
  if (count <= FEW) return;
  const originX = centers[2 * items[0]];
  const originY = centers[2 * items[0] + 1];
  let reach = 0;
  for (let rank = 1; rank < count; rank++) {
    const distance = Math.max(
      Math.abs(centers[2 * items[rank]] - originX),
      Math.abs(centers[2 * items[rank] + 1] - originY),
    );
    if (distance > reach) reach = distance;
  }
  if (reach === 0) return;

  // Scaling by a third, not a half, keeps a row of items off the lines along which the curve splits.
  const cellOf = (offset: number): number => ((offset / reach + 1) * (CELLS / 3)) | 0;
  const keys = new Uint32Array(count);
  for (let rank = 0; rank < count; rank++)
    keys[rank] = hilbertIndex(
      cellOf(centers[2 * items[rank]] - originX),
      cellOf(centers[2 * items[rank] + 1] - originY),
    );
  sortByKeys(items, keys);
  for (let start = 0, end = 1; start < count; start = end++) {
    while (end < count && keys[end] === keys[start]) end++;
    if (end - start > FEW) sortAlongCurve(items.subarray(start, end), centers);
  }
}

/**
 * The curve through 16 × 16 cells, for each of its four orientations. An entry is a cell's place along it, times 4,
 * plus the orientation within that cell. Bit 0 of an orientation swaps x and y, and bit 1 mirrors both.
 */
const STEPS = Uint16Array.from({ length: 4 * 256 }, (_, entry) => {
  let orientation = entry >> 8;
  let place = 0;
  for (let bit = 3; bit >= 0; bit--) {
    const x = ((entry >> (4 + bit)) ^ (orientation >> 1)) & 1;
    const y = ((entry >> bit) ^ (orientation >> 1)) & 1;
    const [right, up] = orientation & 1 ? [y, x] : [x, y];
    place = 4 * place + ((3 * right) ^ up);
    if (up === 0) orientation ^= 1 + 2 * right;
  }
  return 4 * place + orientation;
});

/** The position of cell (x, y) along the Hilbert curve. Each coordinate runs from 0 to 65,535. */
export function hilbertIndex(x: number, y: number): number {
  let index = 0;
  let step = 0;
  for (let shift = 12; shift >= 0; shift -= 4) {
    step = STEPS[((step & 3) << 8) | (((x >> shift) & 15) << 4) | ((y >> shift) & 15)];
    index = (index << 8) | (step >> 2);
  }
  return index >>> 0;
}
