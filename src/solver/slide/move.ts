import type { Cast } from '../convex/obstacle.js';
import { touchPoint } from '../convex/touch-point.js';
import { unit } from '../numeric/unit.js';
import { named } from '../scene/bodies.js';
import type { Slide, SlideContact } from '../scene/types.js';
import type { Vector } from '../types.js';
import { dot, moved, norm, vector, ZERO } from '../vector.js';
import { clip, pressedNormal } from './clip.js';
import { pushOut } from './push-out.js';
import type { Neighbour, Surroundings } from './surroundings.js';
import { findTouches, sinkLimit, stops, type Touch } from './touch.js';

const MAX_CONTACTS = 256;

interface Stop extends Cast {
  neighbour: Neighbour;
}

/** One mover's whole move. It keeps no stand-off from what it touches, which would close a corridor of its width. */
export function move(surroundings: Surroundings, sentVelocity: Vector, duration: number): Slide {
  const footing = pushOut(surroundings, sentVelocity);
  if (footing === undefined) return { displacement: vector(0, 0), velocity: vector(0, 0), stuck: true, contacts: [] };

  const contacts = new Map<number, SlideContact>();
  let { at } = footing;
  let velocity = sentVelocity;
  let time = 0;
  let stop: Stop | undefined;
  for (let legs = 0; velocity.x !== 0 || velocity.y !== 0; legs++) {
    const touches = withStop(findTouches(surroundings, at, footing.sunk), stop);
    const clipped = clip(velocity, touches, duration - time);
    for (const touch of clipped.pressed) {
      const { body } = touch.neighbour;
      if (contacts.has(body)) continue;
      const normal = pressedNormal(touch, velocity, clipped.velocity);
      const point = touchPoint(surroundings.hull, at, touch.neighbour.hull, normal, touch.neighbour.tolerance);
      contacts.set(body, {
        body,
        ...named(surroundings.level.bodies.sent[body]),
        time,
        point,
        surfaceNormal: vector(normal.x, normal.y),
      });
    }
    velocity = legs === MAX_CONTACTS ? ZERO : clipped.velocity;
    const speed = norm(velocity.x, velocity.y);
    if (speed === 0) break;

    const heading = unit(velocity.x, velocity.y);
    stop = firstStop(surroundings, at, heading, speed * (duration - time), touches, footing.sunk);
    if (stop === undefined) {
      at = moved(at, velocity, duration - time);
      break;
    }
    at = moved(at, heading, stop.distance);
    time = Math.min(time + stop.distance / speed, duration);
  }
  return {
    displacement: vector(at.x, at.y),
    velocity: vector(velocity.x, velocity.y),
    stuck: false,
    contacts: [...contacts.values()],
  };
}

/** A mover that is thinner than rounding may seem short of the body that stopped it, or past it. */
function withStop(touches: Touch[], stop: Stop | undefined): Touch[] {
  if (stop === undefined) return touches;
  const { neighbour, normal } = stop;
  const agrees = (touch: Touch): boolean =>
    touch.neighbour === neighbour && touch.planes.some((plane) => dot(plane.normal, normal) > 0);
  if (touches.some(agrees)) return touches;
  return [...touches.filter((touch) => touch.neighbour !== neighbour), { neighbour, planes: [{ normal, room: 0 }] }];
}

/** The first surface within `reach` of a body that the path would really enter. It can't enter those it touches. */
function firstStop(
  surroundings: Surroundings,
  at: Vector,
  heading: Vector,
  reach: number,
  touches: Touch[],
  sunk: number,
): Stop | undefined {
  const touched = new Set(touches.map((touch) => touch.neighbour));
  let stop: Stop | undefined;
  let limit = reach;
  surroundings.search(at, heading);
  for (let neighbour = surroundings.next(limit); neighbour; neighbour = surroundings.next(limit)) {
    if (touched.has(neighbour)) continue;
    const cast = neighbour.obstacle.cast(
      at.x,
      at.y,
      heading.x,
      heading.y,
      neighbour.radius,
      sinkLimit(neighbour, sunk),
    );
    if (cast === undefined || cast.distance < 0 || cast.distance > limit) continue;
    if (!stops(surroundings, moved(at, heading, cast.distance), neighbour, cast.normal)) continue;
    limit = cast.distance;
    stop = { distance: limit, normal: cast.normal, neighbour };
  }
  return stop;
}
