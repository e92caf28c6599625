import { checkResultCount } from '../read/result-count.js';
import { readSlide } from '../read/slide.js';
import { idOf } from '../scene/bodies.js';
import type { Slide, SlideRequest } from '../scene/types.js';
import type { AnyShape } from '../types.js';
import { Level } from './level.js';
import { move } from './move.js';
import { Surroundings } from './surroundings.js';

/** Where each mover ends up, sliding along the bodies that it meets. */
export function sceneSlide(request: SlideRequest<AnyShape>): { movers: Slide[] } {
  const { bodies, movers, duration } = readSlide(request);
  const level = new Level(bodies);
  let total = 0;
  const slides = movers.map((mover) => {
    const slide = move(new Surroundings(mover, level, duration), mover.velocity, duration);
    total += slide.contacts.length;
    checkResultCount(total, 'contacts');
    return mover.sent.id == null ? slide : { id: idOf(mover.sent), ...slide };
  });
  return { movers: slides };
}
