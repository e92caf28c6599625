/** Bounding boxes with their collision filters, side by side. */
export interface Boxes {
  count: number;
  /** minX, minY, maxX and maxY of each. */
  bounds: Float64Array;
  categories: Int32Array;
  masks: Int32Array;
}

export function emptyBoxes(count: number): Boxes {
  return {
    count,
    bounds: new Float64Array(4 * count),
    categories: new Int32Array(count),
    masks: new Int32Array(count),
  };
}
