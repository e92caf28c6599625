import { Difference } from '../convex/difference.js';
import { Obstacle } from '../convex/obstacle.js';
import { unit } from '../numeric/unit.js';
import type { Bodies } from '../scene/bodies.js';
import { Parts } from '../scene/parts.js';
import { type Hull, pointHull } from '../shapes/hull.js';
import { hullOf } from '../shapes/solid.js';
import { BOX_SLACK } from '../spatial/slack.js';
import { BoxTree } from '../spatial/tree.js';
import { TreeWalk } from '../spatial/walk.js';
import { norm, taxicab, ZERO } from '../vector.js';
import type { Balls } from './balls.js';
import { paddedRadius, type Query } from './broad-phase.js';
import { grazeDepth, LEAST_CLOSING, LEAST_GAP, type Prediction } from './prediction.js';

const CENTER = pointHull(ZERO, 0);

/** A wall here is a convex part: a body, or one side of an outline. */
export class Walls {
  readonly parts: Parts;
  private readonly balls: Balls;
  private readonly bodies: Bodies;
  private readonly walk: TreeWalk;
  /** Each is made on first need. */
  private readonly obstacles: ({ hull: Hull; obstacle: Obstacle } | undefined)[];
  private readonly scratch: Difference = new Difference();

  constructor(bodies: Bodies, balls: Balls) {
    this.balls = balls;
    this.bodies = bodies;
    this.parts = new Parts(bodies, BOX_SLACK);
    this.walk = new TreeWalk(new BoxTree(this.parts.boxes));
    this.obstacles = new Array(this.parts.boxes.count).fill(undefined);
  }

  /** Shows the query the complement (~) of each wall that the ball may meet between `now` and the query's limit. */
  search(ball: number, now: number, query: Query): void {
    const { balls, walk } = this;
    const vx = balls.vx(ball);
    const vy = balls.vy(ball);
    if (this.obstacles.length === 0 || (vx === 0 && vy === 0) || balls.isFixed(ball)) return;
    this.startFrom(balls.xAt(ball, now), balls.yAt(ball, now), paddedRadius(balls, ball, now));
    walk.start(vx, vy, balls.categories[ball], balls.masks[ball]);
    for (let wall = walk.next(query.limit - now); wall >= 0; wall = walk.next(query.limit - now)) {
      const group = balls.groups[ball];
      if (group === 0 || group !== this.bodies.sent[this.parts.bodyOf[wall]].group) query.consider(~wall);
    }
  }

  /** Whether any wall's box meets the square that reaches so far from a point. */
  anyNear(x: number, y: number, reach: number): boolean {
    this.startFrom(x, y, reach);
    this.walk.start(0, 0, null, -1);
    return this.walk.next(0) >= 0;
  }

  private startFrom(x: number, y: number, reach: number): void {
    const { box } = this.walk;
    box[0] = x - reach;
    box[1] = y - reach;
    box[2] = x + reach;
    box[3] = y + reach;
  }

  private prepare(wall: number): { hull: Hull; obstacle: Obstacle } {
    const hull = hullOf(this.parts.solid(wall));
    this.obstacles[wall] = { hull, obstacle: new Obstacle(this.scratch.load(CENTER, hull, 0)) };
    return this.obstacles[wall];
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
    const { hull, obstacle } = this.obstacles[wall] ?? this.prepare(wall);
    const reach = balls.radius(ball) + hull.radius;
    const scale = taxicab(x, y) + reach;

    // The distance to a convex wall, once it has stopped falling, never falls again.
    const nearest = obstacle.probe(x, y, reach);
    if (vx * nearest.normal.x + vy * nearest.normal.y >= 0) return false;
    const speed = norm(vx, vy);
    const heading = unit(vx, vy);
    const cast = obstacle.cast(x, y, heading.x, heading.y, reach, grazeDepth(scale + hull.size, reach));
    if (cast === undefined) return false;
    const touching = nearest.distance <= LEAST_GAP * scale;
    const { normal } = touching ? nearest : cast;
    const closing = -(vx * normal.x + vy * normal.y);
    if (closing <= LEAST_CLOSING * taxicab(vx, vy)) return false;

    // From a side's own line, a round time comes out round.
    const side = obstacle.normals.indexOf(normal);
    const delay = side < 0 ? cast.distance / speed : (obstacle.height(side, x, y) - reach) / closing;
    prediction.since = since;
    prediction.delay = touching ? 0 : Math.max(0, delay);
    prediction.depth = Math.max(0, -nearest.distance);
    // A slanted normal's length is off by a rounding, which would drift the energy one way. Scaled anew, it varies.
    const dither = -1 - closing / speed;
    prediction.aim(normal.x * dither, normal.y * dither);
    return true;
  }
}
