import type { Bodies } from '../bodies/bodies.js';
import { ListReader } from '../bodies/list-reader.js';
import { MAX_MAGNITUDE } from '../limits.js';
import { checkDirection, checkMaxHits, checkSize, checkVector, readEach } from '../read/fields.js';
import { checkKnownFields } from '../read/known-fields.js';
import { checkBits, checkGroup, readIgnored } from '../read/member.js';
import { doubtOfLength } from '../read/space.js';
import type { Ray, RaycastRequest, WithMap } from '../scene-types.js';
import type { Vector } from '../types.js';

const FIELDS = ['bodies', 'rays', 'space', 'map'] as const;
const RAY_FIELDS = ['origin', 'direction', 'maxDistance', 'maxHits', 'mask', 'group', 'ignore'] as const;

/** A validated ray, with its defaults filled in. */
export interface RayQuery {
  origin: Vector;
  direction: Vector;
  maxDistance: number;
  maxHits: number;
  mask: number;
  group: number;
  ignored: ReadonlySet<number>;
}

export function readRaycast(request: WithMap<RaycastRequest, 'bodies'>): {
  bodies: Bodies;
  rays: RayQuery[];
} {
  checkKnownFields(request, FIELDS, '');
  const lists = new ListReader(request);
  const bodies = lists.readAfterMap(request.bodies, 'bodies');
  const rays = readEach(request.rays, 'rays', (ray) => readRay(ray, bodies.count));
  const reach = request.rays.find(({ maxDistance }) => maxDistance)?.maxDistance ?? 0;
  lists.settleSpace(request, { takesEarth: false, doubt: doubtOfLength('maxDistance', reach) }, bodies);
  return { bodies, rays };
}

function readRay(ray: Ray, bodyCount: number): RayQuery {
  checkKnownFields(ray, RAY_FIELDS, '');
  return {
    origin: checkVector(ray.origin, '', 'origin'),
    direction: checkDirection(ray.direction, '', 'direction'),
    maxDistance: checkSize(ray.maxDistance ?? MAX_MAGNITUDE, '', 'maxDistance'),
    maxHits: checkMaxHits(ray.maxHits ?? 1),
    mask: checkBits(ray.mask ?? -1, 'mask'),
    group: checkGroup(ray.group ?? 0),
    ignored: readIgnored(ray.ignore, bodyCount),
  };
}
