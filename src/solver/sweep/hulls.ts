import { clearlyMissHulls } from '../convex/clear-miss.js';
import type { Difference } from '../convex/difference.js';
import type { Feature } from '../convex/merged-hull.js';
import { Motion } from '../convex/motion.js';
import type { MovingPair } from '../convex/moving-pair.js';
import { apexSide, gapAt, nearestFeature, normalAt } from '../convex/nearest.js';
import { entryNormal, findCrossing } from '../convex/passage.js';
import { cornerOf, facingStretch, ontoFace } from '../convex/witness.js';
import { TINY, tooClose } from '../numeric/bounds.js';
import { toDecimal } from '../numeric/decimal.js';
import { compareSurd, surdValue } from '../numeric/surd.js';
import { overlapAt } from '../overlap/hulls.js';
import type { Hull } from '../shapes/hull.js';
import type { CenteredContact, Contact, ContactStatus, Sweep, Vector } from '../types.js';
import { midpoint, moved, taxicab, vector, ZERO } from '../vector.js';
import { miss, stretchPoints, withCenters } from './answer.js';

/** A contact, and how far each shape has travelled to it. */
export interface HullContact {
  status: ContactStatus;
  contact: Contact;
  travelA: Vector;
  travelB: Vector;
}

/** The general method for two convex shapes: casts a ray at their Minkowski difference. Undefined for a miss. */
export function sweepHulls(a: Hull, b: Hull, pair: MovingPair<unknown>, scratch: Difference): HullContact | undefined {
  if (clearlyMissHulls(a, b, pair)) return undefined;
  const { va, vb, maxTime, margin } = pair;
  const motion = new Motion(scratch.load(a, b, margin), va, vb);
  if (motion.isStill()) return meetNow(motion, null);
  const crossing = findCrossing(motion);
  if (crossing === undefined) return undefined;

  const { entry } = crossing;
  const entryTime = motion.time(entry, 1);
  const lateness = entryTime > 0 ? compareTime(motion, entry, entryTime, maxTime) : -1;
  if (lateness > 0) return undefined;
  const exitTime = motion.time(crossing.exit, -1) + 0;
  if (exitTime < 0) return undefined;
  if (entryTime <= 0) return meetNow(motion, exitTime);

  const time = lateness === 0 ? maxTime : Math.min(entryTime, maxTime);
  const travelA = travel(motion, entry, va, time);
  const travelB = travel(motion, entry, vb, time);
  const normal = entryNormal(motion, crossing);
  const blocking = crossing.graze === 0 || !motion.target.hasArea();
  const points = contactPoints(motion, entry, normal, travelA, travelB);
  return { status: 'hit', contact: touch(time, Math.max(exitTime, time), blocking, normal, points), travelA, travelB };
}

export function toSweep(found: HullContact | undefined): Sweep {
  return found === undefined ? miss() : { status: found.status, contact: found.contact };
}

export function toCenteredSweep(found: HullContact | undefined, a: Vector, b: Vector): Sweep<CenteredContact> {
  if (found === undefined) return miss();
  const { status, contact, travelA, travelB } = found;
  return { status, contact: withCenters(contact, moved(a, travelA, 1), moved(b, travelB, 1)) };
}

function compareTime(motion: Motion, entry: Feature, time: number, maxTime: number): number {
  if (time > TINY && !tooClose(time, maxTime)) return time - maxTime;
  const { digits, exponent } = toDecimal(maxTime);
  return compareSurd(motion.exactTime(entry, 1), digits, exponent);
}

function travel(motion: Motion, entry: Feature, velocity: Vector, time: number): Vector {
  if (time > TINY) return { x: velocity.x * time, y: velocity.y * time };
  const exact = motion.exactTime(entry, 1);
  const magnified = surdValue({ ...exact, exponent: exact.exponent + 100 });
  return { x: velocity.x * magnified * 1e-100, y: velocity.y * magnified * 1e-100 };
}

function meetNow(motion: Motion, exitTime: number | null): HullContact | undefined {
  const { target } = motion;
  const feature = nearestFeature(target);
  const gap = gapAt(target, feature);
  if (gap > 0) return undefined;

  let contact: Contact;
  if (gap < 0) {
    const { normal, pointA, pointB } = overlapAt(target, feature);
    contact = touch(0, exitTime, isClosing(motion, feature), normal, [midpoint(pointA, pointB)]);
    contact.separation = gap;
  } else {
    const facing = touchingNormalFeature(motion, feature);
    const normal = normalAt(target, facing);
    const points = contactPoints(motion, feature.kind === 'side' ? facing : feature, normal, ZERO, ZERO);
    contact = touch(0, exitTime, target.hasArea() && isClosing(motion, facing), normal, points);
  }
  return { status: gap < 0 ? 'overlapping' : 'touching', contact, travelA: ZERO, travelB: ZERO };
}

/** The feature that gives a touch its normal. If two sides fit, it is the side that opposes the motion least. */
function touchingNormalFeature(motion: Motion, feature: Feature): Feature {
  const { target } = motion;
  const twoFit = feature.kind === 'apex' ? target.sides > 0 : feature.kind === 'side' && !target.hasArea();
  if (!twoFit) return feature;
  return { kind: 'side', index: motion.leastOpposing(target.previous(feature.index), feature.index) };
}

function isClosing(motion: Motion, { kind, index }: Feature): boolean {
  if (kind === 'corner') return motion.approach(index) > 0;
  if (kind === 'side') return motion.closing(index) > 0;
  return (motion.target.sides === 0 ? motion.vx : motion.closing(apexSide(motion.target, index))) > 0;
}

function contactPoints(motion: Motion, feature: Feature, normal: Vector, travelA: Vector, travelB: Vector): Vector[] {
  const { target } = motion;
  // The shape that has moved less carries less rounding, so a wall's points lie on the wall.
  const onA = taxicab(travelA.x, travelA.y) < taxicab(travelB.x, travelB.y);
  const anchor = onA
    ? cornerOf(target.a, target.cornerA[feature.index], travelA)
    : cornerOf(target.b, target.cornerB[feature.index], travelB);
  const offset = onA ? target.a.radius + target.margin : -target.b.radius;
  if (feature.kind !== 'side') return [moved(anchor, normal, offset)];
  const [low, high] = facingStretch(target, feature.index, normal, travelA, travelB);
  const first = ontoFace(low, anchor, normal, offset);
  return low === high ? [first] : stretchPoints(first, ontoFace(high, anchor, normal, offset));
}

function touch(time: number, exitTime: number | null, blocking: boolean, normal: Vector, points: Vector[]): Contact {
  const point = points.length === 1 ? vector(points[0].x, points[0].y) : midpoint(points[0], points[1]);
  return { time, exitTime, blocking, normal, separation: 0, point, points };
}
