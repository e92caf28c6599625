import { locate } from '../outline/locate.js';
import type { Outline } from '../shapes/outline.js';
import { BOX_SLACK } from '../spatial/slack.js';
import { TreeWalk } from '../spatial/walk.js';
import { opposite } from '../vector.js';
import type { RayCaster, RayContact } from './caster.js';
/** Where a ray first meets an outline. A contact past `limit` may be missed. */
export function castAtOutline(caster: RayCaster, outline: Outline, limit: number): RayContact | undefined {
  if (outline.fill !== 'none') {
    const { solid, on } = locate(outline, caster.origin);
    if (solid || on.length > 0) return caster.atStart(on.length === 0);
  }
  const walk = new TreeWalk(outline.sides.tree);
  caster.startWalk(walk, outline.radius + outline.size * BOX_SLACK, -1);
  let first: RayContact | undefined;
  let [firstSide, isTied] = [0, false];
  for (let side = walk.next(limit); side >= 0; side = walk.next(Math.min(limit, first?.distance ?? limit))) {
    const contact = caster.cast(outline.hull(side));
    if (contact === undefined) continue;
    const order =
      first === undefined ? -1 : caster.compare(contact, first) || Number(first.inside) - Number(contact.inside);
    if (order <= 0) isTied = order === 0;
    if ((order || side - firstSide) < 0) [first, firstSide] = [contact, side];
  }
  // Where two sides meet there is a corner, even in the middle of both.
  return first && isTied && outline.radius === 0 ? { ...first, surfaceNormal: opposite(caster.heading) } : first;
}
