// Builds canvas paths from points in pixels.
import type { Vector } from '../../solver/types.js';
import { along, cross, distance, dot, minus } from '../model/vector.js';

/**
 * Clips a segment to the canvas grown by `reach` (Liang–Barsky). A browser lays dashes along a whole line, seen or not,
 * so a line a billion pixels long would stall the page.
 */
export function clipped(from: Vector, to: Vector, size: Vector, reach: number): [Vector, Vector] | undefined {
  const step = minus(to, from);
  let [enter, leave] = [0, 1];
  for (const axis of ['x', 'y'] as const) {
    const [low, high] = [-reach - from[axis], size[axis] + reach - from[axis]];
    if (step[axis] === 0) {
      if (low > 0 || high < 0) return undefined;
      continue;
    }
    enter = Math.max(enter, Math.min(low / step[axis], high / step[axis]));
    leave = Math.min(leave, Math.max(low / step[axis], high / step[axis]));
  }
  return enter <= leave ? [along(from, step, enter), along(from, step, leave)] : undefined;
}

/** Drops corners that are too close to give a side a direction, and winds the rest the way that canvas arcs run. */
function ring(corners: readonly Vector[]): Vector[] {
  const kept: Vector[] = [];
  for (const corner of corners)
    if (kept.length === 0 || distance(corner, kept[kept.length - 1]) > 0.01) kept.push(corner);
  if (kept.length > 1 && distance(kept[0], kept[kept.length - 1]) <= 0.01) kept.pop();
  const area = kept.reduce(
    (sum, corner, index) => sum + cross(minus(corner, kept[0]), minus(kept[(index + 1) % kept.length], kept[0])),
    0,
  );
  return area < 0 ? kept.reverse() : kept;
}

export function traceOutline(path: CanvasPath, corners: readonly Vector[], radius: number): void {
  const points = radius > 0 ? ring(corners) : corners;
  for (const [index, point] of points.entries()) {
    if (radius === 0) path.lineTo(point.x, point.y);
    else if (points.length === 1) path.arc(point.x, point.y, radius, 0, 2 * Math.PI);
    else {
      const incoming = minus(point, points.at(index - 1) ?? point);
      const outgoing = minus(points[(index + 1) % points.length], point);
      const start = Math.atan2(-incoming.x, incoming.y);
      const turn = Math.atan2(Math.max(cross(incoming, outgoing), 0), dot(incoming, outgoing));
      path.arc(point.x, point.y, radius, start, start + turn);
    }
  }
  if (points.length > 2 || radius > 0) path.closePath();
}
