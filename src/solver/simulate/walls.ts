import type { Bodies } from '../bodies/bodies.js';
import type { BodyFields } from '../bodies/member.js';
import { scratchDifference } from '../convex/difference.js';
import { type ConvexPolygon, polygonOfDifference } from '../floating/polygon.js';
import { unit } from '../numeric/unit.js';
import { type Hull, pointHull } from '../shapes/hull.js';
import type { Bvh } from '../spatial/bvh.js';
import { BoxCast } from '../spatial/search.js';
import { LEAST_CLOSING, LEAST_GAP } from '../tolerances.js';
import { norm, taxicab, ZERO } from '../vector.js';
import type { Balls } from './balls.js';
import { paddedRadius, type Query } from './broad-phase.js';
import { grazeDepth, type Prediction } from './prediction.js';

const CENTER = pointHull(ZERO, 0);

/** A convex part of the walls: a body, or one side of an outline. */
interface Wall {
  body: number;
  hull: Hull;
  polygon: ConvexPolygon;
}

/** The walls of one run. A wall is a convex part of a body, and is named by its part number. */
export class Walls {
  private readonly balls: Balls;
  private readonly bodies: Bodies;
  private readonly trees: readonly Bvh[];
  private readonly cast = new BoxCast();
  /** The walls that some ball has come near, built on first use. */
  private readonly known = new Map<number, Wall>();

  constructor(bodies: Bodies, balls: Balls) {
    this.balls = balls;
    this.bodies = bodies;
    this.trees = bodies.index.stillParts();
  }

  bodyOf(wall: number): number {
    return this.wall(wall).body;
  }

  memberOf(wall: number): BodyFields {
    return this.bodies.member(this.bodyOf(wall));
  }

  /** Passes to the query the complement (~) of each wall that the ball may meet between `now` and the query's limit. */
  search(ball: number, now: number, query: Query): void {
    const { balls, bodies, cast } = this;
    const vx = balls.vx(ball);
    const vy = balls.vy(ball);
    if (bodies.count === 0 || (vx === 0 && vy === 0) || balls.isFixed(ball)) return;
    cast.fromPoint(balls.xAt(ball, now), balls.yAt(ball, now), paddedRadius(balls, ball, now));
    cast.filter(balls.categories[ball], balls.masks[ball]).aim(vx, vy, query.limit - now);
    const group = balls.groups[ball];
    const tryWall = (wall: number): void => {
      if (group === 0 || group !== this.memberOf(wall).group) query.consider(~wall);
      cast.limit = query.limit - now;
    };
    for (const tree of this.trees) cast.run(tree, tryWall);
  }

  /** Whether any wall's box meets the square of half-width `reach` about (x, y). */
  anyNear(x: number, y: number, reach: number): boolean {
    return this.trees.some((tree) => tree.some(x - reach, y - reach, x + reach, y + reach, () => true));
  }

  private wall(part: number): Wall {
    let wall = this.known.get(part);
    if (wall === undefined) {
      const body = this.bodies.bodyOfPart(part);
      const { hull } = this.bodies.part(body, part);
      wall = { body, hull, polygon: polygonOfDifference(scratchDifference().load(CENTER, hull, 0)) };
      this.known.set(part, wall);
    }
    return wall;
  }

  /** Whether the ball will hit the wall if nothing else comes first. */
  meet(ball: number, wall: number, prediction: Prediction): boolean {
    if (this.balls.lastHit(ball, ~wall)) return false;
    const { balls } = this;
    const since = balls.clock(ball);
    const x = balls.xAt(ball, since);
    const y = balls.yAt(ball, since);
    const vx = balls.vx(ball);
    const vy = balls.vy(ball);
    const { hull, polygon } = this.wall(wall);
    const reach = balls.radius(ball) + hull.radius;
    const scale = taxicab(x, y) + reach;

    // The distance to a convex wall, once it has stopped falling, never falls again.
    const nearest = polygon.probe(x, y, reach);
    if (vx * nearest.normal.x + vy * nearest.normal.y >= 0) return false;
    const speed = norm(vx, vy);
    const heading = unit(vx, vy);
    const cast = polygon.cast(x, y, heading.x, heading.y, reach, grazeDepth(scale + hull.size, reach));
    if (cast === undefined) return false;
    const touching = nearest.distance <= LEAST_GAP * scale;
    const { normal } = touching ? nearest : cast;
    const closing = -(vx * normal.x + vy * normal.y);
    if (closing <= LEAST_CLOSING * taxicab(vx, vy)) return false;

    // Measuring from the side's own line keeps a round time round.
    const side = polygon.normals.indexOf(normal);
    const delay = side < 0 ? cast.distance / speed : (polygon.height(side, x, y) - reach) / closing;
    prediction.since = since;
    prediction.delay = touching ? 0 : Math.max(0, delay);
    prediction.depth = Math.max(0, -nearest.distance);
    // A slanted normal's length is off by a rounding error, which would make the energy drift one way. Normalizing it
    // again from a varying length makes the errors cancel.
    const dither = -1 - closing / speed;
    prediction.aim(normal.x * dither, normal.y * dither);
    return true;
  }
}
