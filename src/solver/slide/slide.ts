import { idOf } from '../bodies/member.js';
import type { Slide, SlideRequest, WithMap } from '../scene-types.js';
import { Crowd } from './crowd.js';
import { readSlide } from './read.js';

/** Where each mover ends up, sliding along the bodies that it meets. */
export function sceneSlide(request: WithMap<SlideRequest, 'bodies'>): { movers: Slide[] } {
  const query = readSlide(request);
  const crowd = new Crowd(query);
  return {
    movers: query.movers.map(({ sent }, index) => {
      const slide = crowd.slideOf(index);
      return sent.id == null ? slide : { id: idOf(sent), ...slide };
    }),
  };
}
