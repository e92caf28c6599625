import { type Integers, toIntegers } from '../numeric/decimal.js';
import type { Rect } from '../types.js';
import type { Hull } from './hull.js';

/** A hull's numbers as written: x and y of each corner, then the radius. */
export function exactHull(hull: Hull): Integers {
  if (hull.exact !== undefined) return hull.exact;
  if (hull.rect !== undefined) {
    const { values, exponent } = exactRectHull(hull.rect);
    const some = hull.cornersOfRect?.flatMap((corner) => [values[2 * corner], values[2 * corner + 1]]);
    hull.exact = { values: some === undefined ? values : [...some, 0n], exponent };
  } else {
    const numbers: number[] = [];
    for (let corner = 0; corner < hull.count; corner++) numbers.push(hull.x(corner), hull.y(corner));
    numbers.push(hull.radius);
    hull.exact = toIntegers(numbers);
  }
  return hull.exact;
}

function exactRectHull(rect: Rect): Integers {
  const { values, exponent } = exactBounds(rect);
  const [minX, minY, maxX, maxY] = values;
  if (minX === maxX || minY === maxY) return { values: [minX, minY, maxX, maxY, 0n], exponent };
  return { values: [minX, minY, maxX, minY, maxX, maxY, minX, maxY, 0n], exponent };
}

/** The exact minX, minY, maxX and maxY of a validated rect, from its fields as sent. */
export function exactBounds({ min, max, center, x, y, width, height }: Rect): Integers {
  if (min != null && max != null) {
    return toIntegers([Math.min(min.x, max.x), Math.min(min.y, max.y), Math.max(min.x, max.x), Math.max(min.y, max.y)]);
  }
  const anchor = center == null ? [x, y] : [center.x, center.y];
  // A centred rect needs one more place for its half sizes.
  const { values, exponent } = toIntegers([...anchor, width, height] as number[], center == null ? 0 : 1);
  const [atX, atY, across, up] = values;
  const minX = center == null ? atX : atX - across / 2n;
  const minY = center == null ? atY : atY - up / 2n;
  return { values: [minX, minY, minX + across, minY + up], exponent };
}
