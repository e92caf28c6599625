import type { Bodies } from '../bodies/bodies.js';
import { idOf, shareGroup } from '../bodies/member.js';
import { checkResultCount } from '../bodies/result-count.js';
import { scratchDifference } from '../convex/difference.js';
import type { RaycastRequest, RayHit, WithMap } from '../scene-types.js';
import { BoxCast } from '../spatial/search.js';
import { Shortlist } from '../spatial/shortlist.js';
import { coincide } from '../vector.js';
import { RayCaster, type RayContact } from './caster.js';
import { firstContact } from './first-contact.js';
import { Origin } from './origin.js';
import { type RayQuery, readRaycast } from './read.js';

interface Found {
  body: number;
  contact: RayContact;
}

/** The nearest bodies that each ray hits, by exact distance, then index. */
export function sceneRaycast(request: WithMap<RaycastRequest, 'bodies'>): { rays: { hits: RayHit[] }[] } {
  const { bodies, rays } = readRaycast(request);
  const search = new BoxCast();
  const found = new Shortlist<Found>(search);
  let total = 0;
  let origin: Origin | undefined;
  const answers = rays.map((ray) => {
    if (origin === undefined || !coincide(origin.point, ray.origin)) origin = new Origin(ray.origin);
    const hits = nearestHits(ray, origin, bodies, search, found);
    total += hits.length;
    checkResultCount(total, 'hits');
    return { hits };
  });
  return { rays: answers };
}

function nearestHits(
  ray: RayQuery,
  origin: Origin,
  bodies: Bodies,
  search: BoxCast,
  shortlist: Shortlist<Found>,
): RayHit[] {
  const { maxHits, ignored } = ray;
  const caster = new RayCaster(ray.origin, ray.direction, ray.maxDistance, scratchDifference());
  caster.aim(search).filter(null, ray.mask);
  shortlist.start(maxHits);
  const tryBody = (body: number): void => {
    if (ignored.has(body) || shareGroup(ray, bodies.member(body))) return;
    const contact = firstContact(origin, caster, bodies.geometry(body), search);
    if (contact !== undefined) shortlist.add({ body, contact }, contact.distance);
  };
  for (const tree of bodies.index.searched()) search.run(tree, tryBody);
  const found = shortlist.first((p, q) => caster.compare(p.contact, q.contact) || p.body - q.body);

  let distance = 0;
  return found.map(({ body, contact }, rank) => {
    // Reported distances must be equal for an exact tie, and must never fall, whatever the rounding.
    if (rank === 0 || caster.compare(found[rank - 1].contact, contact) !== 0)
      distance = Math.max(distance, contact.distance);
    const { point, surfaceNormal, inside } = contact;
    const id = idOf(bodies.member(body));
    return id === undefined
      ? { body, distance, point, surfaceNormal, inside }
      : { body, id, distance, point, surfaceNormal, inside };
  });
}
