import FlatQueue from 'flatqueue';
import { Difference } from '../convex/difference.js';
import { type RayQuery, readRaycast } from '../read/raycast.js';
import { checkResultCount } from '../read/result-count.js';
import { type Bodies, idOf, shareGroup } from '../scene/bodies.js';
import type { RaycastRequest, RayHit } from '../scene/types.js';
import { Outline } from '../shapes/outline.js';
import { hullOf } from '../shapes/solid.js';
import { BoxTree } from '../spatial/tree.js';
import { TreeWalk } from '../spatial/walk.js';
import type { AnyShape } from '../types.js';
import { RayCaster, type RayContact } from './caster.js';
import { castAtOutline } from './outline.js';

/** The nearest bodies that each ray hits, by exact distance, then index. */
export function sceneRaycast(request: RaycastRequest<AnyShape>): { rays: { hits: RayHit[] }[] } {
  const { bodies, rays } = readRaycast(request);
  const scratch = new Difference();
  const walk = new TreeWalk(new BoxTree(bodies.boxes));
  const farthest = new FlatQueue<number>();
  let total = 0;
  const answers = rays.map((ray) => {
    const hits = nearestHits(ray, bodies, walk, farthest, scratch);
    total += hits.length;
    checkResultCount(total, 'hits');
    return { hits };
  });
  return { rays: answers };
}

/** `farthest` is a spare queue, which keeps the farthest of the nearest `maxHits` on top. */
function nearestHits(
  ray: RayQuery,
  bodies: Bodies,
  walk: TreeWalk,
  farthest: FlatQueue<number>,
  scratch: Difference,
): RayHit[] {
  const { maxHits, ignored } = ray;
  let limit = ray.maxDistance;
  const caster = new RayCaster(ray.origin, ray.direction, limit, scratch);
  caster.startWalk(walk, 0, ray.mask);
  farthest.clear();

  const found: { body: number; contact: RayContact }[] = [];
  for (let body = walk.next(limit); body >= 0; body = walk.next(limit)) {
    if (ignored.has(body) || shareGroup(ray, bodies.sent[body])) continue;
    const figure = bodies.figures[body];
    const contact = figure instanceof Outline ? castAtOutline(caster, figure, limit) : caster.cast(hullOf(figure));
    if (contact === undefined) continue;
    found.push({ body, contact });
    // The walk's times are early by more than this limit's rounding, so it still finds whatever ties.
    farthest.push(body, -contact.distance);
    if (farthest.length > maxHits) farthest.pop();
    if (farthest.length === maxHits) limit = -(farthest.peekValue() as number);
  }
  if (found.length > 1) found.sort((p, q) => caster.compare(p.contact, q.contact) || p.body - q.body);

  let distance = 0;
  return found.slice(0, maxHits).map(({ body, contact }, rank) => {
    // Rounding must neither part a tie nor reverse the order.
    if (rank === 0 || caster.compare(found[rank - 1].contact, contact) !== 0)
      distance = Math.max(distance, contact.distance);
    const { point, surfaceNormal, inside } = contact;
    const id = idOf(bodies.sent[body]);
    return id === undefined
      ? { body, distance, point, surfaceNormal, inside }
      : { body, id, distance, point, surfaceNormal, inside };
  });
}
