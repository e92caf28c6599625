import FlatQueue from 'flatqueue';
import { MAX_MAGNITUDE } from '../limits.js';
import { checkDirection, checkObject, checkSize, checkVector, checkWhole, readEach } from '../read/fields.js';
import {
  BOX_SLACK,
  type Bodies,
  checkBits,
  checkResultCount,
  idOf,
  LEAST_SLACK,
  readBodies,
  readIgnored,
} from '../scene/bodies.js';
import type { Ray, RaycastRequest, RayHit } from '../scene/types.js';
import { hullOf } from '../shapes/solid.js';
import { BoxTree } from '../spatial/tree.js';
import { TreeWalk } from '../spatial/walk.js';
import { taxicab } from '../vector.js';
import { RayCaster } from './caster.js';

/** A heading's component under this may have lost its digits. It is taken as 0, and the ray widened by its drift. */
const FAINT = 1e-250;
const FAINT_DRIFT = 1e-200;

/** The nearest bodies that each ray hits, by distance, then index. */
export function sceneRaycast(request: RaycastRequest): { rays: { hits: RayHit[] }[] } {
  checkObject(request, '');
  const bodies = readBodies(request.bodies, 'bodies');
  const ignored = readEach(request.rays, 'rays', (ray) => checkRay(ray, bodies));
  const walk = new TreeWalk(new BoxTree(bodies.boxes));
  const farthest = new FlatQueue<number>();
  let total = 0;
  const rays = request.rays.map((ray, index) => {
    const hits = nearestHits(ray, ignored[index], bodies, walk, farthest);
    total += hits.length;
    checkResultCount(total, 'hits');
    return { hits };
  });
  return { rays };
}

function checkRay(ray: Ray, bodies: Bodies): ReadonlySet<number> {
  checkObject(ray, '');
  checkVector(ray.origin, '', 'origin');
  checkDirection(ray.direction, '', 'direction');
  checkSize(ray.maxDistance ?? 0, '', 'maxDistance');
  checkWhole(ray.maxHits ?? 1, 1, MAX_MAGNITUDE, '', 'maxHits');
  checkBits(ray.mask ?? -1, 'mask');
  return readIgnored(ray.ignore, bodies.sent.length);
}

/** `farthest` is a spare queue, which keeps the farthest of the nearest `maxHits` on top. */
function nearestHits(
  ray: Ray,
  ignored: ReadonlySet<number>,
  bodies: Bodies,
  walk: TreeWalk,
  farthest: FlatQueue<number>,
): RayHit[] {
  const maxHits = ray.maxHits ?? 1;
  let limit = ray.maxDistance ?? MAX_MAGNITUDE;
  const caster = new RayCaster(ray.origin, ray.direction, limit);
  startWalk(walk, ray, caster);
  farthest.clear();

  const hits: RayHit[] = [];
  for (let body = walk.next(limit); body >= 0; body = walk.next(limit)) {
    const strike = ignored.has(body) ? undefined : caster.cast(hullOf(bodies.solids[body]));
    if (strike === undefined || strike.distance > limit) continue;
    const { distance, point, surfaceNormal, inside } = strike;
    const id = idOf(bodies.sent[body]);
    hits.push(
      id === undefined
        ? { body, distance, point, surfaceNormal, inside }
        : { body, id, distance, point, surfaceNormal, inside },
    );
    farthest.push(body, -distance);
    if (farthest.length > maxHits) farthest.pop();
    if (farthest.length === maxHits) limit = -(farthest.peekValue() as number);
  }
  return hits.length < 2 ? hits : hits.sort((p, q) => p.distance - q.distance || p.body - q.body).slice(0, maxHits);
}

function startWalk(walk: TreeWalk, { origin, direction, mask }: Ray, { heading }: RayCaster): void {
  const vx = Math.abs(heading.x) < FAINT ? 0 : heading.x;
  const vy = Math.abs(heading.y) < FAINT ? 0 : heading.y;
  const drifts = (vx === 0 && direction.x !== 0) || (vy === 0 && direction.y !== 0);
  const pad = taxicab(origin.x, origin.y) * BOX_SLACK + (drifts ? FAINT_DRIFT : LEAST_SLACK);
  walk.box[0] = origin.x - pad;
  walk.box[1] = origin.y - pad;
  walk.box[2] = origin.x + pad;
  walk.box[3] = origin.y + pad;
  walk.start(vx, vy, null, (mask ?? -1) | 0);
}
