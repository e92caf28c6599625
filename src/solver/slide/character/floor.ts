import type { Vector } from '../../types.js';
import { dot } from '../../vector.js';
import { type Neighbour, type Place, probeAt } from '../neighbour.js';

/** A surface that a character can stand on. */
export interface Floor {
  neighbour: Neighbour;
  /** Where the character touches it. Most floors are only counted, so this is worked out when it is asked for. */
  point: () => Vector;
  normal: Vector;
}

export function isTouched({ neighbour }: Floor, place: Place): boolean {
  return probeAt(neighbour, place).distance <= neighbour.tolerance;
}

/** The height of the lowest point at which the character stands on any of the floors. */
export function lowestOf(floors: Floor[], up: Vector): number {
  return Math.min(...floors.map(({ point }) => dot(point(), up)));
}
