import { norm, taxicab } from '../vector.js';
import type { Balls } from './balls.js';
import { type Collision, grazeDepth, isClosing, touchingGap } from './collision.js';

/**
 * Whether two balls will collide if nothing else comes first. If so, it fills in `prediction`. The result depends only
 * on their last collisions, and not on when it is asked for, so the broad phase can't affect a run's outcome.
 */
export function predictCollision(balls: Balls, a: number, b: number, prediction: Collision): boolean {
  // Two balls that have just bounced off each other, and kept their courses, could meet again only by rounding.
  if (balls.lastHit(a, b) && balls.lastHit(b, a)) return false;
  const since = Math.max(balls.clock(a), balls.clock(b));
  const x = balls.xAt(a, since);
  const y = balls.yAt(a, since);
  const dx = balls.xAt(b, since) - x;
  const dy = balls.yAt(b, since) - y;
  const vx = balls.vx(a) - balls.vx(b);
  const vy = balls.vy(a) - balls.vy(b);
  const reach = balls.radius(a) + balls.radius(b);
  prediction.since = since;
  const scale = taxicab(x, y) + taxicab(dx, dy) + reach;
  if (!enterCircle(dx, dy, vx, vy, reach, scale, prediction)) return false;
  prediction.isOnSide = false;
  prediction.scale = scale;
  prediction.reach = reach;
  prediction.speed = balls.roughSpeed(a) + balls.roughSpeed(b);
  return isClosing(vx * prediction.normalX + vy * prediction.normalY, prediction.speed);
}

/**
 * A scale to divide by, so that squares stay in range. It is 1 for ordinary sizes, which keeps round numbers and ties
 * exact.
 */
function unitFor(size: number): number {
  return size > 1e-40 && size < 1e40 ? 1 : size;
}

/**
 * Whether a point that leaves the origin at (vx, vy) enters the circle of radius `reach` about (dx, dy). If so, it
 * fills in `prediction`.
 */
function enterCircle(
  dx: number,
  dy: number,
  vx: number,
  vy: number,
  reach: number,
  scale: number,
  prediction: Collision,
): boolean {
  const speedUnit = unitFor(taxicab(vx, vy));
  const lengthUnit = unitFor(reach);
  const ux = vx / speedUnit;
  const uy = vy / speedUnit;
  const squaredSpeed = ux * ux + uy * uy;
  const approach = dx * ux + dy * uy;
  const cross = (dx * uy - dy * ux) / lengthUnit;
  const core = (reach - grazeDepth(scale, reach)) / lengthUnit;
  if (!(approach > 0 && cross * cross < core * core * squaredSpeed)) return false;

  const gap = norm(dx, dy) - reach;
  prediction.depth = Math.max(0, -gap);
  if (gap <= touchingGap(scale, reach)) {
    prediction.delay = 0;
    prediction.aim(dx, dy);
    return true;
  }
  const radius = reach / lengthUnit;
  const root = Math.sqrt(radius * radius * squaredSpeed - cross * cross);
  prediction.delay = Math.max(0, (approach - root * lengthUnit) / squaredSpeed / speedUnit);
  prediction.aim(ux * root + uy * cross, uy * root - ux * cross);
  return true;
}
