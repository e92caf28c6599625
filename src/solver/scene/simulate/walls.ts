import { refuse } from '../../errors.js';
import { pointHull } from '../../shapes/hull.js';
import { hullOf } from '../../shapes/solid.js';
import { norm, taxicab, ZERO } from '../../vector.js';
import { type Bodies, checkStill, readBodies } from '../bodies.js';
import { Obstacle } from '../obstacle.js';
import { BoxTree } from '../spatial/tree.js';
import { TreeWalk } from '../spatial/walk.js';
import type { Body } from '../types.js';
import { paddedRadius, type Seeker } from './ball-tree.js';
import { type Balls, CLOCK, RADIUS, STRIDE, VX, VY, X, Y } from './balls.js';
import { grazeDepth, LEAST_CLOSING, LEAST_GAP, type Meeting } from './meeting.js';

const CENTER = pointHull(ZERO, 0);

export class Walls {
  private readonly balls: Balls;
  private readonly bodies: Bodies;
  private readonly walk: TreeWalk;
  /** Each is made on first need. */
  private readonly obstacles: (Obstacle | undefined)[];

  constructor(sent: readonly Body[], balls: Balls) {
    this.balls = balls;
    this.bodies = readBodies(sent, 'walls');
    checkStill(sent, 'walls', 'walls stand still. For a moving circle, send a body with "fixed": true');
    const platform = sent.findIndex((wall) => wall.oneWay != null);
    if (platform >= 0) refuse(`/walls/${platform}/oneWay`, 'must be left out: only /scene/slide has one-way platforms');
    this.walk = new TreeWalk(new BoxTree(this.bodies.boxes));
    this.obstacles = new Array(sent.length).fill(undefined);
  }

  /** Shows the seeker the complement (~) of each wall that the ball may meet between `now` and the seeker's limit. */
  search(ball: number, now: number, seeker: Seeker): void {
    const { balls, walk } = this;
    const vx = balls.state[STRIDE * ball + VX];
    const vy = balls.state[STRIDE * ball + VY];
    if (this.obstacles.length === 0 || (vx === 0 && vy === 0) || balls.isFixed(ball)) return;
    const x = balls.xAt(ball, now);
    const y = balls.yAt(ball, now);
    const radius = paddedRadius(balls, ball, now);
    walk.box[0] = x - radius;
    walk.box[1] = y - radius;
    walk.box[2] = x + radius;
    walk.box[3] = y + radius;
    walk.start(vx, vy, balls.categories[ball], balls.masks[ball]);
    for (let wall = walk.next(seeker.limit - now); wall >= 0; wall = walk.next(seeker.limit - now)) {
      seeker.consider(~wall);
    }
  }

  /** Whether the ball will hit the wall if nothing else comes first. */
  meet(ball: number, wall: number, meeting: Meeting): boolean {
    if (this.balls.lastHit(ball, ~wall)) return false;
    const { state } = this.balls;
    const at = STRIDE * ball;
    const x = state[at + X];
    const y = state[at + Y];
    const vx = state[at + VX];
    const vy = state[at + VY];
    const hull = hullOf(this.bodies.solids[wall]);
    const reach = state[at + RADIUS] + hull.radius;
    const scale = taxicab(x, y) + reach;
    this.obstacles[wall] ??= new Obstacle(CENTER, hull);
    const obstacle = this.obstacles[wall];

    // The distance to a convex wall, once it has stopped falling, never falls again.
    const nearest = obstacle.probe(x, y, reach);
    if (vx * nearest.normal.x + vy * nearest.normal.y >= 0) return false;
    const speed = norm(vx, vy);
    const cast = obstacle.cast(x, y, vx / speed, vy / speed, reach, grazeDepth(scale + hull.size, reach));
    if (cast === undefined) return false;
    const touching = nearest.distance <= LEAST_GAP * scale;
    const { normal } = touching ? nearest : cast;
    const closing = -(vx * normal.x + vy * normal.y);
    if (closing <= LEAST_CLOSING * taxicab(vx, vy)) return false;

    // From a side's own line, a round time comes out round.
    const side = obstacle.normals.indexOf(normal);
    const delay = side < 0 ? cast.distance / speed : (obstacle.height(side, x, y) - reach) / closing;
    meeting.since = state[at + CLOCK];
    meeting.delay = touching ? 0 : Math.max(0, delay);
    meeting.depth = Math.max(0, -nearest.distance);
    meeting.aim(-normal.x, -normal.y);
    return true;
  }
}
