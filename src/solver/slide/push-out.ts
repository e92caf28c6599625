import { depthIn, minimumTranslation } from '../floating/minimum-translation.js';
import type { Vector } from '../types.js';
import { ZERO } from '../vector.js';
import type { Neighbour, Place } from './neighbour.js';
import { landingOn } from './platforms.js';
import { isSunkIn, PushField } from './push-field.js';
import type { Surroundings } from './surroundings.js';

/** Where a mover starts from, and how deep an overlap it is left with there. */
export interface Footing {
  at: Vector;
  sunk: number;
}

const START: Place = { at: ZERO, time: 0 };
const CLEAR: Footing = { at: ZERO, sunk: 0 };

/** The shortest push that frees a mover from all that it overlaps. Undefined if it is stuck. */
export function pushOut(
  surroundings: Surroundings,
  velocityOver: (platform: Neighbour) => Vector,
): Footing | undefined {
  const overlapped = surroundings.around(ZERO).filter((neighbour) => isSunkIn(neighbour, ZERO));
  const burying = surroundings.regionsAround(ZERO);
  if (overlapped.length === 0 && burying.length === 0) return CLEAR;

  const { slop, diagonal } = surroundings;
  const depths = depthsByBody(surroundings, overlapped, burying);
  const deepest = [...depths.values()].reduce((p, q) => Math.max(p, q), 0);
  const platforms = overlapped.filter(
    (neighbour) => landingOn(surroundings, START, neighbour, velocityOver(neighbour)) !== undefined,
  );
  const mayPass = ({ body }: Neighbour): boolean => (depths.get(body) ?? 0) > slop;
  if (depths.size === 0 && platforms.length === 0) return CLEAR;
  for (const standing of platforms.length > 0 ? [new Set(platforms), new Set()] : [new Set()]) {
    const counts = (neighbour: Neighbour): boolean => neighbour.oneWay === undefined || standing.has(neighbour);
    const field = new PushField(surroundings, counts, mayPass, () => true);
    const { at, frees } = minimumTranslation(field, deepest > slop ? deepest + diagonal : slop * (1 + 1e-9));
    if (frees) return { at, sunk: 0 };
  }
  return deepest > slop ? undefined : { at: ZERO, sunk: deepest };
}

/** Platforms aside. */
function depthsByBody(surroundings: Surroundings, overlapped: Neighbour[], burying: number[]): Map<number, number> {
  const depths = new Map(burying.map((body) => [body, Number.MAX_VALUE]));
  for (const neighbour of overlapped)
    if (neighbour.oneWay === undefined)
      depths.set(neighbour.body, Math.max(depths.get(neighbour.body) ?? 0, depthIn(neighbour, ZERO)));
  for (const [body, depth] of depths) {
    if (depth <= surroundings.slop || surroundings.level.bodies.geometry(body).isConvex) continue;
    // An outline's depth is not that of any one side.
    const alone = new PushField(
      surroundings,
      (other) => other.body === body,
      () => true,
      (other) => other === body,
    );
    depths.set(body, minimumTranslation(alone).length);
  }
  return depths;
}
