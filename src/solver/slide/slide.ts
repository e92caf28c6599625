import { idOf } from '../bodies/bodies.js';
import { checkResultCount } from '../bodies/result-count.js';
import type { Slide, SlideRequest, WithMap } from '../scene-types.js';
import type { ShapeInput } from '../types.js';
import { moved, vector } from '../vector.js';
import { Walker } from './character/walker.js';
import { Journey } from './journey.js';
import { Level } from './level.js';
import { move } from './move.js';
import { pushOut } from './push-out.js';
import { type MoverQuery, readSlide } from './read.js';
import { Surroundings } from './surroundings.js';

/** Where each mover ends up, sliding along the bodies that it meets. */
export function sceneSlide(request: WithMap<SlideRequest<ShapeInput>, 'bodies'>): { movers: Slide[] } {
  const query = readSlide(request);
  const level = new Level(query);
  let total = 0;
  const movers = query.movers.map((mover, index) => {
    const slide = slideOf(mover, new Surroundings(mover, index, level));
    level.place(index, slide.displacement);
    total += slide.contacts.length;
    checkResultCount(total, 'contacts');
    return mover.sent.id == null ? slide : { id: idOf(mover.sent), ...slide };
  });
  return { movers };
}

function slideOf({ velocity, character }: MoverQuery, surroundings: Surroundings): Slide {
  // A character's velocity is already relative to its floor.
  const footing = pushOut(surroundings, (platform) => (character ? velocity : moved(velocity, platform.velocity, -1)));
  if (footing === undefined)
    return {
      displacement: vector(0, 0),
      velocity: vector(0, 0),
      stuck: true,
      contacts: [],
      ...(character && { ground: null }),
    };
  const journey = new Journey(surroundings, footing);
  return character === undefined ? move(journey, velocity) : new Walker(journey, character).walk(velocity);
}
