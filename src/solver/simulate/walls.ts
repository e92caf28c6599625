import type { Bodies } from '../bodies/bodies.js';
import type { BodyFields } from '../bodies/member.js';
import { scratchDifference } from '../convex/difference.js';
import { type ConvexPolygon, type Probe, polygonOfDifference } from '../floating/polygon.js';
import { unit } from '../numeric/unit.js';
import { locate } from '../outline/locate.js';
import { type Hull, pointHull } from '../shapes/hull.js';
import type { Outline } from '../shapes/outline.js';
import type { Bvh } from '../spatial/bvh.js';
import { BoxCast } from '../spatial/search.js';
import { norm, taxicab, ZERO } from '../vector.js';
import type { Balls } from './balls.js';
import { paddedRadius, type Query } from './broad-phase.js';
import { type Collision, grazeDepth, isClosing, scaleAtWall, touchingGap } from './collision.js';
import { enterPocket } from './pocket.js';

const CENTER = pointHull(ZERO, 0);

/** A convex part of the walls: a body, or one side of an outline. */
interface Wall {
  body: number;
  hull: Hull;
  polygon: ConvexPolygon;
  isPocket: boolean;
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

  /** Whether `other`, which is a ball or the complement (~) of a wall, is part of a pocket. */
  isPocket(other: number): boolean {
    return other < 0 && this.wall(~other).isPocket;
  }

  /** Passes to the query the complement (~) of each wall that the ball may meet between `now` and the query's limit. */
  search(ball: number, now: number, query: Query): void {
    const { balls, bodies, cast } = this;
    const vx = balls.vx(ball);
    const vy = balls.vy(ball);
    if (bodies.count === 0 || (vx === 0 && vy === 0) || balls.isFixed(ball)) return;
    cast.fromPoint(balls.xAt(ball, now), balls.yAt(ball, now), paddedRadius(balls, ball, now));
    cast.filter(balls.categories[ball], balls.masks[ball]).aim(vx, vy, query.limit - now);
    const hasGroup = balls.groups[ball] !== 0;
    const tryWall = (wall: number): void => {
      if (!hasGroup || this.mayMeet(ball, this.memberOf(wall))) query.consider(~wall);
      cast.limit = query.limit - now;
    };
    for (const tree of this.trees) cast.run(tree, tryWall);
  }

  /** Whether any wall's box meets the square of half-width `reach` about (x, y). */
  anyNear(x: number, y: number, reach: number): boolean {
    return this.trees.some((tree) => tree.some(x - reach, y - reach, x + reach, y + reach, () => true));
  }

  /** Visits each wall that is not a pocket, and is within `gap` of the ball at `time`. */
  around(ball: number, time: number, gap: number, visit: (wall: number, nearest: Probe) => void): void {
    const { balls } = this;
    this.visitNear(this.trees, ball, time, gap, (wall) => {
      if (this.isPocket(~wall) || !this.mayMeet(ball, this.memberOf(wall))) return;
      const { hull, polygon } = this.wall(wall);
      const nearest = polygon.probe(balls.xAt(ball, time), balls.yAt(ball, time), balls.radius(ball) + hull.radius);
      if (nearest.distance <= gap) visit(wall, nearest);
    });
  }

  /** A wall of the first pocket that holds the ball's centre at time 0, if there is one. */
  pocketHolding(ball: number): number | undefined {
    const { balls, bodies } = this;
    if (balls.isFixed(ball) || !hasPockets(bodies)) return undefined;
    const center = { x: balls.xAt(ball, 0), y: balls.yAt(ball, 0) };
    let first: number | undefined;
    const takes = (member: BodyFields, wall: number): boolean =>
      member.pocket === true && this.mayMeet(ball, member) && (first === undefined || wall < first);
    this.visitNear(this.trees, ball, 0, 0, (wall) => {
      if (!takes(this.memberOf(wall), wall)) return;
      const { hull, polygon } = this.wall(wall);
      const reach = balls.radius(ball) + hull.radius;
      const gap = touchingGap(scaleAtWall(center.x, center.y, reach, hull.size), reach);
      if (polygon.probe(center.x, center.y, hull.radius).distance <= gap) first = wall;
    });
    this.visitNear(bodies.index.regions(), ball, 0, 0, (body) => {
      const wall = bodies.firstPartOf(body);
      if (takes(bodies.member(body), wall) && locate(bodies.geometry(body) as Outline, center).solid) first = wall;
    });
    return first;
  }

  /** Visits the items whose boxes are within `gap` of the ball at `time`, and whose category and mask agree with its. */
  private visitNear(
    trees: readonly Bvh[],
    ball: number,
    time: number,
    gap: number,
    visit: (item: number) => void,
  ): void {
    const { balls, cast } = this;
    cast.fromPoint(balls.xAt(ball, time), balls.yAt(ball, time), paddedRadius(balls, ball, time) + gap);
    cast.filter(balls.categories[ball], balls.masks[ball]).aim(0, 0, 0);
    for (const tree of trees) cast.run(tree, visit);
  }

  /** The trees filter by category and mask, which leaves the group to test. */
  private mayMeet(ball: number, { group }: BodyFields): boolean {
    return !group || group !== this.balls.groups[ball];
  }

  private wall(part: number): Wall {
    let wall = this.known.get(part);
    if (wall === undefined) {
      const body = this.bodies.bodyOfPart(part);
      const { hull } = this.bodies.part(body, part);
      const polygon = polygonOfDifference(scratchDifference().load(CENTER, hull, 0));
      wall = { body, hull, polygon, isPocket: this.bodies.member(body).pocket === true };
      this.known.set(part, wall);
    }
    return wall;
  }

  /** Whether the ball will hit the wall if nothing else comes first. If so, it fills in `prediction`. */
  meet(ball: number, wall: number, prediction: Collision): boolean {
    if (this.balls.lastHit(ball, ~wall)) return false;
    const { balls } = this;
    const since = balls.clock(ball);
    const x = balls.xAt(ball, since);
    const y = balls.yAt(ball, since);
    const vx = balls.vx(ball);
    const vy = balls.vy(ball);
    const { hull, polygon, isPocket } = this.wall(wall);
    const reach = balls.radius(ball) + hull.radius;
    const scale = scaleAtWall(x, y, reach, hull.size);
    prediction.since = since;
    prediction.scale = scale;
    prediction.reach = reach;
    prediction.speed = taxicab(vx, vy);
    if (isPocket) return enterPocket(polygon, hull.radius, { x, y }, { x: vx, y: vy }, prediction);

    // The distance to a convex wall, once it has stopped falling, never falls again.
    const nearest = polygon.probe(x, y, reach);
    if (vx * nearest.normal.x + vy * nearest.normal.y >= 0) return false;
    const speed = norm(vx, vy);
    const heading = unit(vx, vy);
    const cast = polygon.cast(x, y, heading.x, heading.y, reach, grazeDepth(scale, reach));
    if (cast === undefined) return false;
    const touching = nearest.distance <= touchingGap(scale, reach);
    const { normal } = touching ? nearest : cast;
    const closing = -(vx * normal.x + vy * normal.y);
    if (!isClosing(closing, prediction.speed)) return false;

    // Measuring from the side's own line keeps a round time round.
    const side = polygon.normals.indexOf(normal);
    const delay = side < 0 ? cast.distance / speed : (polygon.height(side, x, y) - reach) / closing;
    prediction.isOnSide = side >= 0;
    prediction.delay = touching ? 0 : Math.max(0, delay);
    prediction.depth = Math.max(0, -nearest.distance);
    // A slanted normal's length is off by a rounding error, which would make the energy drift one way. Normalizing it
    // again from a varying length makes the errors cancel.
    const dither = -1 - closing / speed;
    prediction.aim(normal.x * dither, normal.y * dither);
    return true;
  }
}

function hasPockets(bodies: Bodies): boolean {
  return bodies.once(ownsPocket) || bodies.earlier?.once(ownsPocket) === true;
}

function ownsPocket({ members }: Bodies): boolean {
  return members.some(({ pocket }) => pocket);
}
