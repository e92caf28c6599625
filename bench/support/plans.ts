// Plans for the paths suite.
import type { PathBody, PathsRequest, Vector, Waypoint } from 'collision-service/solver';
import { many, regularPolygon, uniform } from './random.js';

export const ROBOT = { width: 1.2, height: 0.8 };
export const LONGEST_LEG = 2;
/** Square metres of floor. */
const ROOM_A_ROBOT = 50;

export type Robot = PathBody & { path: (Waypoint & { angle: number })[] };

function box(width: number, height: number, center: Vector = { x: 0, y: 0 }): PathBody {
  return { type: 'rect', center, width, height };
}

/** Robots that wander with no regard for each other: a leg takes a second, is 1 to 2 m long, and turns up to 0.8 radians. */
export function fleet(robots: number, waypoints: number): Robot[] {
  const side = Math.sqrt(robots * ROOM_A_ROBOT);
  const onFloor = (place: number): number => side - Math.abs(side - Math.abs(place));
  return many(robots, () => {
    let [x, y, angle] = [uniform(0, side), uniform(0, side), uniform(-Math.PI, Math.PI)];
    const path = Array.from({ length: waypoints }, (_, time) => {
      const length = uniform(1, LONGEST_LEG);
      angle += uniform(-0.8, 0.8);
      x = onFloor(x + length * Math.cos(angle));
      y = onFloor(y + length * Math.sin(angle));
      return { time, x, y, angle };
    });
    return { ...box(ROBOT.width, ROBOT.height), path };
  });
}

/** A radian a leg, on the spot. */
function spin(radians: number): Waypoint[] {
  return many(radians + 1, (time) => ({ time, x: 0, y: 0, angle: time }));
}

/** Two boxes, side by side with that gap, that turn about one origin. */
export function turningTogether(gap: number, margin: number, radians: number): PathsRequest {
  return { bodies: [0, 1 + gap].map((y) => ({ ...box(2, 1, { x: 0, y }), path: spin(radians) })), margin };
}

/** A box that turns about a still post, with that gap all the way. */
export function circlingPost(gap: number, margin: number, radians: number): PathsRequest {
  const post: PathBody = { type: 'circle', center: { x: 0, y: 0 }, radius: 1 };
  return { bodies: [{ ...box(2, 1, { x: 0, y: 1.5 + gap }), path: spin(radians) }, post], margin };
}

/** A polygon that rolls on a floor, and is in it by `depth` when a side lies flat. Its deepest corner keeps changing. */
export function rollingWheel(sides: number, depth: number, radians: number): PathsRequest {
  const vertices = regularPolygon({ x: 0, y: 0 }, 1, sides, 0);
  const path = many(radians + 1, (time) => ({ time, x: time, y: Math.cos(Math.PI / sides) - depth, angle: -time }));
  return { bodies: [{ type: 'polygon', vertices, path }, box(4 * radians, 2, { x: 0, y: -1 })] };
}

/** A car that weaves between two rows of ten star-shaped obstacles. */
export function parking(poses: number): PathsRequest {
  const path = many(poses, (time) => {
    const x = (40 * time) / poses;
    return { time, x, y: 0.6 * Math.sin(x / 2), angle: Math.atan(0.3 * Math.cos(x / 2)) };
  });
  const against = many(20, (index): PathBody => {
    const center = { x: 2 + 4 * (index >> 1), y: index % 2 === 0 ? 3.6 : -3.6 };
    const phase = uniform(0, 1);
    const [tips, dents] = [1.8, 0.9].map((radius) => regularPolygon(center, radius, 12, phase));
    return { type: 'region', rings: [tips.map((tip, corner) => (corner % 2 === 0 ? tip : dents[corner]))] };
  });
  return { bodies: [{ ...box(4.5, 1.8, { x: 1.35, y: 0 }), path }], against, margin: 0.3 };
}
