import { depthIn, minimumTranslation } from '../floating/minimum-translation.js';
import { greatest } from '../lists.js';
import type { Vector } from '../types.js';
import { ZERO } from '../vector.js';
import type { Neighbour, Place } from './neighbour.js';
import { landingOn } from './platforms.js';
import { isSunkIn, PushField } from './push-field.js';
import type { Surroundings } from './surroundings.js';

/** A mover's displacement after it is pushed out, and the depth of any overlap that remains. */
export interface Footing {
  at: Vector;
  sunk: number;
}

const START: Place = { at: ZERO, time: 0 };
const CLEAR: Footing = { at: ZERO, sunk: 0 };

/** The mover's velocity relative to a platform. */
type VelocityOver = (platform: Neighbour) => Vector;

/**
 * How a push treats other movers. `all` frees the mover from them too, and `bodiesAlone` ignores them. `throughMovers`
 * frees it from them, but may pass through them and be of any length.
 */
type PushRule = 'all' | 'bodiesAlone' | 'throughMovers';

/**
 * The shortest push that frees a mover from all that it overlaps. Undefined if it is stuck. Other movers never make it
 * stuck.
 */
export function pushOut(surroundings: Surroundings, velocityOver: VelocityOver): Footing | undefined {
  const footing = shortestPush(surroundings, velocityOver, 'all');
  if (footing !== undefined || !surroundings.level.hasSolidMovers) return footing;
  const outOfBodies = shortestPush(surroundings, velocityOver, 'bodiesAlone');
  if (outOfBodies === undefined) return undefined;
  // In a heap, the first few movers to be pushed out fence in the rest.
  const outOfHeap = shortestPush(surroundings, velocityOver, 'throughMovers');
  if (outOfHeap !== undefined) return outOfHeap;
  for (const neighbour of surroundings.around(outOfBodies.at))
    if (surroundings.level.isMover(neighbour.body) && isSunkIn(neighbour, outOfBodies.at))
      surroundings.enter(neighbour.body);
  return outOfBodies;
}

function shortestPush(surroundings: Surroundings, velocityOver: VelocityOver, rule: PushRule): Footing | undefined {
  const { level } = surroundings;
  const isSolid = ({ body }: Neighbour): boolean => rule !== 'bodiesAlone' || !level.isMover(body);
  const overlapped = surroundings.around(ZERO).filter((neighbour) => isSolid(neighbour) && isSunkIn(neighbour, ZERO));
  const burying = surroundings.regionsAround(ZERO);
  if (overlapped.length === 0 && burying.length === 0) return CLEAR;

  const { slop, diagonal } = surroundings;
  const depths = depthsByBody(surroundings, overlapped, burying);
  const deepest = greatest([...depths.values()]);
  const platforms = overlapped.filter(
    (neighbour) => landingOn(surroundings, START, neighbour, velocityOver(neighbour)) !== undefined,
  );
  if (depths.size === 0 && platforms.length === 0) return CLEAR;
  const mayPass = ({ body }: Neighbour): boolean =>
    (depths.get(body) ?? 0) > slop || (rule === 'throughMovers' && level.isMover(body));
  const longest = rule === 'throughMovers' ? undefined : deepest > slop ? deepest + diagonal : slop * (1 + 1e-9);
  for (const standing of platforms.length > 0 ? [new Set(platforms), new Set()] : [new Set()]) {
    const counts = (neighbour: Neighbour): boolean =>
      neighbour.oneWay === undefined ? isSolid(neighbour) : standing.has(neighbour);
    const { at, frees } = minimumTranslation(new PushField(surroundings, counts, mayPass, () => true), longest);
    if (frees) return { at, sunk: 0 };
  }
  return deepest > slop ? undefined : { at: ZERO, sunk: deepest };
}

/** The depth of the mover's overlap with each body, leaving out one-way platforms. */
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
