// Joins collinear edges. A key in doubles groups the edges that may share a line, and an exact sort decides.

import { checkpoint } from '../checkpoint.js';
import { errorOf } from '../numeric/bounds.js';
import { crossSign, orientation } from '../numeric/orientation.js';
import { sortByKeys } from '../numeric/radix-sort.js';
import { firstIntegers } from '../spatial/layout.js';
import type { Vector } from '../types.js';
import { coincide, taxicab } from '../vector.js';
import { Sides } from './sides.js';

/** An end of an edge. `opens` is 1 at its start and -1 at its end. */
interface End {
  at: Vector;
  opens: number;
}

/** Whether a stretch of line that this many edges cover becomes a side. */
type Rule = (edges: number) => boolean;

export const oddStretches: Rule = (edges) => edges % 2 === 1;
export const coveredStretches: Rule = (edges) => edges > 0;

/**
 * Merges collinear edges into the longest sides that `rule` allows. Each edge must be connected to the edge before it,
 * or be marked in `seeds`.
 */
export function joinCollinear(edges: Sides, rule: Rule): Sides {
  if (edges.count < 2) return edges;
  const lines = likelyLines(edges).flatMap((group) => exactLines(edges, group));
  if (lines.length === 0) return edges;

  const sides = new Sides();
  const replaced = new Uint8Array(edges.count);
  for (const line of lines) {
    for (const edge of line) replaced[edge] = 1;
    addStretches(edges, line, rule, sides);
  }
  for (let edge = 0; edge < edges.count; edge++)
    if (!replaced[edge]) sides.add(edges.starts[edge], edges.ends[edge], edges.seeds[edge] || replaced[edge - 1] === 1);
  return sides;
}

function addStretches(edges: Sides, line: number[], rule: Rule, sides: Sides): void {
  const ends = line.flatMap((edge): End[] => [
    { at: edges.starts[edge], opens: 1 },
    { at: edges.ends[edge], opens: -1 },
  ]);
  ends.sort((p, q) => p.at.x - q.at.x || p.at.y - q.at.y);
  let open = 0;
  let from: Vector | undefined;
  for (const [rank, { at, opens }] of ends.entries()) {
    open += opens;
    if (rank + 1 < ends.length && coincide(at, ends[rank + 1].at)) continue;
    if (rule(open)) from ??= at;
    else if (from !== undefined) {
      sides.add(from, at, true);
      from = undefined;
    }
  }
}

/** Keys run from 0 to twice this. */
const KEY_SCALE = 1 << 30;

/**
 * Groups the edges so that any two collinear ones are in the same group. The key is a line's distance from a fixed
 * point.
 */
function likelyLines({ starts, ends, count, size, minX, minY, maxX, maxY }: Sides): Int32Array[] {
  const span = Math.max(maxX - minX, maxY - minY);
  // The fixed point is off centre, because many lines of a drawing pass through its centre.
  const originX = minX + 0.381_966 * (maxX - minX);
  const originY = minY + 0.577_216 * (maxY - minY);
  const error = errorOf(2 * size);
  const lows = new Uint32Array(count);
  const highs = new Uint32Array(count);
  for (let edge = 0; edge < count; edge++) {
    const { x, y } = starts[edge];
    const dx = ends[edge].x - x;
    const dy = ends[edge].y - y;
    const length = taxicab(dx, dy);
    const key = (dx / length) * ((originY - y) / span) - (dy / length) * ((originX - x) / span);
    // Each part of the direction is good to 4 × error / length, and each offset to error / span.
    const doubt = (dx === 0 || dy === 0 ? 0 : (8 * error) / length) + (4 * error) / span;
    lows[edge] = Math.max(0, key + 1 - doubt) * KEY_SCALE;
    highs[edge] = Math.min(2, key + 1 + doubt) * KEY_SCALE;
  }

  const order = firstIntegers(count);
  sortByKeys(order, lows);
  const groups: Int32Array[] = [];
  for (let start = 0, end = 1; start < count; start = end++) {
    for (let high = highs[order[start]]; end < count && lows[end] <= high; end++)
      high = Math.max(high, highs[order[end]]);
    if (end - start > 1) groups.push(order.subarray(start, end));
  }
  return groups;
}

/** Splits a group into its sets of two or more edges that are exactly collinear. */
function exactLines({ starts, ends }: Sides, group: Int32Array): number[][] {
  const compare = (i: number, j: number): number => {
    checkpoint(1);
    return crossSign(starts[i], ends[i], starts[j], ends[j]) || orientation(starts[i], ends[i], starts[j]);
  };
  const lines: number[][] = [];
  for (const edge of [...group].sort(compare)) {
    const last = lines.at(-1);
    if (last !== undefined && compare(last[0], edge) === 0) last.push(edge);
    else lines.push([edge]);
  }
  return lines.filter((line) => line.length > 1);
}
