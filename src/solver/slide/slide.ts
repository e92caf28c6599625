import { Difference } from '../convex/difference.js';
import { checkResultCount } from '../read/result-count.js';
import { readSlide } from '../read/slide.js';
import { named } from '../scene/bodies.js';
import type { Slide, SlideRequest } from '../scene/types.js';
import { BoxTree } from '../spatial/tree.js';
import { TreeWalk } from '../spatial/walk.js';
import type { AnyShape } from '../types.js';
import { norm } from '../vector.js';
import { move } from './move.js';
import { Surroundings } from './surroundings.js';

/** Where each mover ends up, sliding along the bodies that it meets. */
export function sceneSlide(request: SlideRequest<AnyShape>): { movers: Slide[] } {
  const { bodies, movers, duration } = readSlide(request);
  const scratch = new Difference();
  const tree = new BoxTree(bodies.boxes);
  const walks = [new TreeWalk(tree), new TreeWalk(tree)] as const;
  let total = 0;
  const slides = movers.map(({ sent: mover, solid, velocity, ignored }) => {
    const travel = norm(velocity.x, velocity.y) * duration;
    const slide = move(
      new Surroundings(mover, solid, ignored, travel, bodies, walks, scratch),
      bodies,
      velocity,
      duration,
    );
    total += slide.contacts.length;
    checkResultCount(total, 'contacts');
    return mover.id == null ? slide : { ...named(mover), ...slide };
  });
  return { movers: slides };
}
