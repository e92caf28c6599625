// Tells an untidy polygon's rounding noise from a dent or a crossing, in exact arithmetic.

import { QueryError } from '../errors.js';
import { type BigVector, bigBetween, bigCross, bigDot } from '../numeric/big-vector.js';
import { powerOfTen, toIntegers } from '../numeric/decimal.js';
import { hullCorners } from '../shapes/convex-hull.js';
import type { Vector } from '../types.js';

export const SEND_A_REGION =
  'A polygon must be convex: for any other outline, send {"type": "region", "rings": [vertices]}';

/** A squared distance, as top / bottom. */
interface Squared {
  top: bigint;
  bottom: bigint;
}

/** Refuses a polygon that differs from its convex hull by more than rounding noise. */
export function checkConvex(sent: readonly Vector[], at: string, advice: string): void {
  const { values } = toIntegers(sent.flatMap(({ x, y }) => [x, y]));
  const points = sent.map((_, index) => ({ x: values[2 * index], y: values[2 * index + 1] }));
  const noise = noiseOf(points);
  // A computed ring closes only to within rounding, and may cross itself by as little.
  if (!exceeds(distanceFromSide(points[points.length - 1], points[0], points[0]), noise)) points.pop();
  const vertices = sent.slice(0, points.length);
  const { corners } = hullCorners(vertices);
  if (corners.length < 3) return;

  const rankByPlace = new Map(corners.map((index, rank) => [placeOf(vertices[index]), rank]));
  const ranks = vertices.map((vertex) => rankByPlace.get(placeOf(vertex)) ?? -1);
  const first = ranks.findIndex((rank) => rank >= 0);
  const doubleArea = points.reduce(
    (sum, point, index) => sum + bigCross(point, points[(index + 1) % points.length]),
    0n,
  );
  const step = doubleArea < 0n ? corners.length - 1 : 1;

  let rank = ranks[first];
  let passed = 0;
  let dent = { index: -1, depth: noise };
  for (let offset = 1; offset <= vertices.length; offset++) {
    const index = (first + offset) % vertices.length;
    const next = (rank + step) % corners.length;
    if (ranks[index] < 0) {
      const depth = distanceFromSide(points[index], points[corners[rank]], points[corners[next]]);
      if (exceeds(depth, dent.depth)) dent = { index, depth };
    } else if (ranks[index] !== rank) {
      if (ranks[index] !== next || ++passed > corners.length) {
        refuseVertex(at, index, `is out of order: the outline crosses itself or goes round more than once. ${advice}`);
      }
      rank = next;
    }
  }
  if (dent.index >= 0) refuseVertex(at, dent.index, `makes a dent in the polygon. ${advice}`);
}

/**
 * The square of the depth that counts as noise: 1e-9 of the bounding box's longer side, plus 1e-15 of the largest
 * coordinate.
 */
function noiseOf(points: readonly BigVector[]): Squared {
  const largest = (values: bigint[]): bigint => values.reduce((p, q) => (p - q > 0n ? p : q));
  const [right, left, up, down] = (['x', 'y'] as const).flatMap((axis) =>
    [1n, -1n].map((way) => largest(points.map((point) => way * point[axis]))),
  );
  const noise = largest([right + left, up + down]) * powerOfTen(6) + largest([right, left, up, down]);
  return { top: noise * noise, bottom: powerOfTen(30) };
}

function exceeds(p: Squared, q: Squared): boolean {
  return p.top * q.bottom > q.top * p.bottom;
}

function distanceFromSide(point: BigVector, from: BigVector, to: BigVector): Squared {
  const side = bigBetween(from, to);
  const fromStart = bigBetween(from, point);
  const fromEnd = bigBetween(to, point);
  if (bigDot(fromStart, side) <= 0n) return { top: bigDot(fromStart, fromStart), bottom: 1n };
  if (bigDot(fromEnd, side) >= 0n) return { top: bigDot(fromEnd, fromEnd), bottom: 1n };
  const height = bigCross(side, fromStart);
  return { top: height * height, bottom: bigDot(side, side) };
}

function placeOf({ x, y }: Vector): string {
  return `${x} ${y}`;
}

function refuseVertex(at: string, index: number, fault: string): never {
  throw new QueryError('polygon_not_convex', `${at}/vertices/${index}`, fault);
}
