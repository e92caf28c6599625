// GeoJSON is nearly always longitude and latitude. So where the plane and the Earth would give different answers, a
// request that may be either must say which it means.

import { describeValue, QueryError, refuse } from '../errors.js';
import type { GeoJsonPart } from '../shapes/written.js';
import { DEGREE_NOISE } from '../tolerances.js';
import type { Maybe, Space, Vector } from '../types.js';
import { isOnGlobe, spansOver, wrapsOf } from './wrapping.js';

const PROJECT_FIRST = 'project the positions to metres first, as with UTM, and send those';

/** Explains a `space` that a route which works only on the plane can't take. */
export function explainFlatSpace(space: unknown): string {
  return `must be "plane" or left out, got ${describeValue(space)}: this route is flat, so ${PROJECT_FIRST}`;
}

/** What a route asks of its request's space. */
export interface SpaceQuestion {
  takesEarth: boolean;
  /** The route's own reason why the space matters, such as 'a "margin" could be degrees or metres'. */
  doubt?: string;
}

/** The doubt that a length raises, if it is above 0. */
export function doubtOfLength(field: string, length: number): string | undefined {
  return length > 0 ? `a "${field}" could be degrees or metres` : undefined;
}

/** What a request's shapes may show of their space, as bits. */
export const SIGNS = {
  radius: 1,
  positions: 2,
  /** Some GeoJSON doesn't keep off the antimeridian and the poles. */
  nearSeam: 4,
  /** A position can't be a longitude and a latitude. */
  offGlobe: 8,
  /** The plane and the Earth would draw some GeoJSON differently. */
  wraps: 16,
} as const;

export function signsOf(parts: readonly GeoJsonPart[]): number {
  let signs = 0;
  for (const { paths, isPolygon } of parts)
    for (const path of paths) signs |= SIGNS.positions | signsOfPath(path, isPolygon);
  return signs;
}

function signsOfPath(path: readonly Vector[], isRing: boolean): number {
  const isClear = (at: Vector, index: number): boolean =>
    Math.abs(at.x) < 180 && Math.abs(at.y) < 90 && !spansOver(180, at, path[(index || path.length) - 1]);
  if (path.every(isClear)) return 0;
  if (!path.every(isOnGlobe)) return SIGNS.nearSeam | SIGNS.offGlobe;
  const wraps = path.some(({ x }) => Math.abs(x) > 180 + DEGREE_NOISE) || wrapsOf(path, isRing).some(Boolean);
  return SIGNS.nearSeam | (wraps ? SIGNS.wraps : 0);
}

/** The space of a request, given the signs of all its shapes and of its map. */
export function settleSpace(space: Maybe<Space>, signs: number, { takesEarth, doubt }: SpaceQuestion): Space {
  if (space === 'plane' || (space === 'earth' && takesEarth)) return space;
  if (space != null)
    refuse('/space', takesEarth ? `must be "plane" or "earth", got ${describeValue(space)}` : explainFlatSpace(space));
  if (!(signs & SIGNS.positions) || signs & SIGNS.offGlobe) return 'plane';
  const cause =
    signs & SIGNS.wraps
      ? 'a shape may cross the antimeridian'
      : (doubt ?? doubtOfLength('radius', signs & SIGNS.radius));
  if (cause === undefined) return 'plane';
  const advice = takesEarth
    ? 'Send "earth" for longitude, latitude and metres, or "plane" for flat x and y'
    : `This route is flat: send "plane" if the positions are flat x and y, or else ${PROJECT_FIRST}`;
  const detail = `is required, because the GeoJSON may be longitude and latitude, and ${cause}. ${advice}`;
  throw new QueryError('space_required', '/space', detail);
}
