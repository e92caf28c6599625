import Flatbush from 'flatbush';

/** Flatbush's Hilbert curve has this many cells a side. */
const CELLS = 65_535;
/** So few items need no order among themselves. */
const FEW = 8;
/** The header of Flatbush's serialized format, which the boxes and then the indexes follow. */
const HEADER_BYTES = 8;

/**
 * Sorts `items` so that neighbours in the list are neighbours in the plane. `centers` holds x and y of each.
 *
 * Flatbush lays its curve over the bounds of all it is given, so one huge or distant body would crowd the others
 * into one cell, unsorted. So it is given centres alone, in a square, and each crowded cell is sorted again.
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

  // Its nodes go unused: ours also carry filters and motion.
  const index = new Flatbush(count + 1, FEW, Uint16Array);
  // Thirds keep a row of items off the lines along which the curve splits.
  const cellOf = (offset: number): number => ((offset / reach + 1) * (CELLS / 3)) | 0;
  for (let rank = 0; rank < count; rank++) {
    index.add(cellOf(centers[2 * items[rank]] - originX), cellOf(centers[2 * items[rank] + 1] - originY));
  }
  const square = index.add(0, 0, CELLS, CELLS);
  index.finish();

  const nodes = (index.data.byteLength - HEADER_BYTES) / (8 + index.IndexArrayType.BYTES_PER_ELEMENT);
  // A box is four 16-bit numbers, so its first 32 bits name its cell.
  const cells = new Int32Array(index.data, HEADER_BYTES, 2 * (count + 1));
  const ranks = new index.IndexArrayType(index.data as ArrayBuffer, HEADER_BYTES + 8 * nodes, count + 1);
  const unsorted = items.slice();
  let filled = 0;
  let start = 0;
  for (let slot = 0; slot <= count; slot++) {
    if (ranks[slot] !== square) items[filled++] = unsorted[ranks[slot]];
    if (slot < count && cells[2 * slot] === cells[2 * slot + 2]) continue;
    if (filled - start > FEW) sortAlongCurve(items.subarray(start, filled), centers);
    start = filled;
  }
}
