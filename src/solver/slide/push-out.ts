import type { Vector } from '../types.js';
import { moved, ZERO } from '../vector.js';
import type { Surroundings } from './surroundings.js';

const MAX_PUSHES = 16;

/** Where a mover starts from, and how deep an overlap it is left with there. */
export interface Footing {
  at: Vector;
  sunk: number;
}

/** Pushes a mover out of the bodies that it overlaps, deepest first. Undefined if it is stuck. */
export function pushOut(surroundings: Surroundings): Footing | undefined {
  let at = ZERO;
  let bearable: Footing | undefined;
  for (let pushes = 0; pushes <= MAX_PUSHES; pushes++) {
    let deepest = { depth: 0, normal: ZERO, index: 0 };
    let allowed = true;
    surroundings.search(at, ZERO);
    for (let neighbour = surroundings.next(0); neighbour; neighbour = surroundings.next(0)) {
      if (neighbour.oneWay) continue;
      const { distance, normal } = neighbour.obstacle.probe(at.x, at.y, neighbour.radius);
      if (-distance <= neighbour.tolerance / 4) continue;
      allowed &&= -distance <= neighbour.allowance;
      if ((-distance - deepest.depth || deepest.index - neighbour.index) > 0)
        deepest = { depth: -distance, normal, index: neighbour.index };
    }
    if (deepest.depth === 0) return { at, sunk: 0 };
    if (allowed) bearable ??= { at, sunk: deepest.depth };
    at = moved(at, deepest.normal, deepest.depth);
  }
  return bearable;
}
