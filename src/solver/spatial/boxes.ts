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

/** Width plus height. */
export function span(bounds: Float64Array, node: number): number {
  return bounds[4 * node + 2] - bounds[4 * node] + (bounds[4 * node + 3] - bounds[4 * node + 1]);
}
