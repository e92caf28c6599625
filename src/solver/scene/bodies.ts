import { hullOf, type Solid } from '../shapes/solid.js';
import { type Boxes, emptyBoxes } from '../spatial/boxes.js';
import { LEAST_SLACK } from '../spatial/slack.js';
import type { Body, Id, Member } from './types.js';

/** A checked list of bodies. */
export interface Bodies {
  sent: readonly Body[];
  solids: Solid[];
  /** Each holds its body whatever the rounding. */
  boxes: Boxes;
}

export function boxedBodies(sent: readonly Body[], solids: Solid[], growth: number, slack: number): Bodies {
  const boxes = emptyBoxes(sent.length);
  for (let index = 0; index < sent.length; index++) {
    writeBounds(solids[index], growth, slack, boxes.bounds, 4 * index);
    boxes.categories[index] = sent[index].category ?? 1;
    boxes.masks[index] = sent[index].mask ?? -1;
  }
  return { sent, solids, boxes };
}

export function writeBounds(solid: Solid, growth: number, slack: number, bounds: Float64Array, at: number): void {
  let minX: number;
  let minY: number;
  let maxX: number;
  let maxY: number;
  let radius = 0;
  if (solid.circle) {
    minX = maxX = solid.circle.center.x;
    minY = maxY = solid.circle.center.y;
    radius = solid.circle.radius;
  } else if (solid.box) {
    ({ minX, minY, maxX, maxY } = solid.box);
  } else {
    const hull = hullOf(solid);
    radius = hull.radius;
    minX = hull.x(0);
    maxX = hull.x(hull.top);
    minY = maxY = hull.y(0);
    for (let corner = 1; corner < hull.count; corner++) {
      minY = Math.min(minY, hull.y(corner));
      maxY = Math.max(maxY, hull.y(corner));
    }
  }
  const size = Math.abs(minX) + Math.abs(maxX) + Math.abs(minY) + Math.abs(maxY) + radius + Math.abs(growth);
  const pad = radius + growth + size * slack + LEAST_SLACK;
  bounds[at] = minX - pad;
  bounds[at + 1] = minY - pad;
  bounds[at + 2] = maxX + pad;
  bounds[at + 3] = maxY + pad;
}

/** The id to send back, if there is one. */
export function idOf({ id }: Member): Id | undefined {
  return id === 0 ? 0 : (id ?? undefined);
}

/** Adds the body's `id` where it has one. */
export function named(member: Member): { id: Id } | undefined {
  const id = idOf(member);
  return id === undefined ? undefined : { id };
}
