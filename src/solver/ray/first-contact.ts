import type { Geometry } from '../shapes/geometry.js';
import type { BoxCast } from '../spatial/search.js';
import { opposite } from '../vector.js';
import type { RayCaster, RayContact } from './caster.js';
import type { Origin } from './origin.js';

/**
 * Where a ray first meets a shape. A contact past `search.limit` may be missed. Of sides that tie, the lowest index
 * wins.
 */
export function firstContact(
  origin: Origin,
  caster: RayCaster,
  geometry: Geometry,
  search: BoxCast,
): RayContact | undefined {
  if (geometry.isConvex) return caster.cast(geometry.hull);
  if (geometry.region !== undefined) {
    const { solid, on } = origin.locationIn(geometry);
    if (solid || on.length > 0) return caster.atStart(on.length === 0);
  }
  const { limit } = search;
  let first: RayContact | undefined;
  let [firstSide, isTied] = [0, false];
  geometry.searchSides(search, (side) => {
    const contact = caster.cast(geometry.part(side));
    if (contact === undefined) return;
    const order =
      first === undefined ? -1 : caster.compare(contact, first) || Number(first.inside) - Number(contact.inside);
    if (order <= 0) isTied = order === 0;
    if ((order || side - firstSide) < 0) [first, firstSide] = [contact, side];
    search.limit = Math.min(search.limit, contact.distance);
  });
  search.limit = limit;
  // Two sides that are hit at the same distance form a corner, even if they cross in the middle.
  return first && isTied && geometry.radius === 0 ? { ...first, surfaceNormal: opposite(caster.heading) } : first;
}
