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

  // Its nodes go unused: ours also carry filters and motion. The first item is at the middle, and sets the square.
  const index = new Flatbush(count, FEW, Uint16Array);
  index.add(0, 0, CELLS, CELLS);
  const cellOf = (offset: number): number => ((offset / reach + 1) * (CELLS / 2)) | 0;
  for (let rank = 1; rank < count; rank++) {
    index.add(cellOf(centers[2 * items[rank]] - originX), cellOf(centers[2 * items[rank] + 1] - originY));
  }
  index.finish();

  const nodes = (index.data.byteLength - HEADER_BYTES) / (8 + index.IndexArrayType.BYTES_PER_ELEMENT);
  const cells = new Uint16Array(index.data, HEADER_BYTES, 4 * count);
  const ranks = new index.IndexArrayType(index.data as ArrayBuffer, HEADER_BYTES + 8 * nodes, count);
  const unsorted = items.slice();
  let start = 0;
  for (let rank = 0; rank < count; rank++) {
    items[rank] = unsorted[ranks[rank]];
    const at = 4 * rank;
    // Sums of corners, since the first item's box is not a point.
    const sameCell =
      rank + 1 < count &&
      (cells[at] + cells[at + 2]) >> 1 === (cells[at + 4] + cells[at + 6]) >> 1 &&
      (cells[at + 1] + cells[at + 3]) >> 1 === (cells[at + 5] + cells[at + 7]) >> 1;
    if (sameCell) continue;
    if (rank - start >= FEW) sortAlongCurve(items.subarray(start, rank + 1), centers);
    start = rank + 1;
  }
}
