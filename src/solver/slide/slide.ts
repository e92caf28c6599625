import { refuse } from '../errors.js';
import { checkObject, checkSize, checkVelocity, readEach } from '../read/fields.js';
import { checkMember, checkResultCount, checkStill, named, readBodies, readIgnored } from '../scene/bodies.js';
import type { Slide, SlideRequest } from '../scene/types.js';
import { hullOf, toSolid } from '../shapes/solid.js';
import { BoxTree } from '../spatial/tree.js';
import { TreeWalk } from '../spatial/walk.js';
import { norm } from '../vector.js';
import { move } from './move.js';
import { Surroundings, TOLERANCE } from './surroundings.js';

/** Where each mover ends up, sliding along the bodies that it meets. */
export function sceneSlide(request: SlideRequest): { movers: Slide[] } {
  checkObject(request, '');
  const duration = checkSize(request.duration, '', 'duration');
  const bodies = readBodies(request.bodies, 'bodies', 0, 2 * TOLERANCE);
  checkStill(request.bodies, 'bodies', 'bodies stand still here, and what moves goes in movers');
  const checked = readEach(request.movers, 'movers', (mover) => {
    const solid = toSolid(mover, '');
    const { count, radius } = hullOf(solid);
    if (count < 3 && radius === 0)
      refuse('', 'must have area: a point or a segment would slip through seams. Give it a radius');
    checkMember(mover);
    return { mover, solid, velocity: checkVelocity(mover, ''), ignored: readIgnored(mover.ignore, bodies.sent.length) };
  });

  const tree = new BoxTree(bodies.boxes);
  const walks = [new TreeWalk(tree), new TreeWalk(tree)] as const;
  let total = 0;
  const movers = checked.map(({ mover, solid, velocity, ignored }) => {
    const travel = norm(velocity.x, velocity.y) * duration;
    const slide = move(new Surroundings(mover, solid, ignored, travel, bodies, walks), bodies, velocity, duration);
    total += slide.contacts.length;
    checkResultCount(total, 'contacts');
    return mover.id == null ? slide : { ...named(mover), ...slide };
  });
  return { movers };
}
