// Two bodies, each on one leg: their separation at any progress, and bounds on it between two samples.
//
// In the comments below, s runs from 0 to 1 between the samples. Each body is a convex core plus a radius, which only
// shifts the separation. A core reaches r from its origin and turns by θ, and φ is the relative turn |θa − θb|.
//
// A curve with |f″| ≤ M stays within M s(1 − s) / 2 of its chord, and so within M / 8. Each bound is therefore a
// parabola: a chord, plus or minus 4s(1 − s) times a *bulge*.

import { apply, inverse, proximity } from '../floating/proximity.js';
import { sharedPoint } from '../floating/shared-point.js';
import { distanceToSegment } from '../floating/side.js';
import type { Turn } from '../numeric/angle.js';
import type { Vector } from '../types.js';
import { dot, midpoint, moved, norm, opposite, taxicab } from '../vector.js';
import { type Leg, originAt, rotationAt, shareAt } from './track.js';

/** One body's rotation and witness point in a sample. */
interface BodySample extends Turn {
  /**
   * The point of this body's core (its hull without the radius) that is nearest the other core, or deepest in it. It is
   * in this body's frame.
   */
  witness: Vector;
  /** An upper bound on the witness point's signed distance from the other core. */
  height: number;
}

/** The two bodies' separation and poses at one progress, from 0 to 1, through an encounter. */
export interface Sample {
  progress: number;
  separation: number;
  /** From `a` to `b`. */
  normal: Vector;
  /** From the origin of `a` to that of `b`. */
  offset: Vector;
  a: BodySample;
  b: BodySample;
}

function turned({ cos, sin }: Turn, { x, y }: Vector): Vector {
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

function unturned({ cos, sin }: Turn, { x, y }: Vector): Vector {
  return { x: x * cos + y * sin, y: y * cos - x * sin };
}

/**
 * The maximum of a parabola that runs from `from` to `to`, and is `bulge` above their mean halfway. It doesn't overshoot
 * once its ends differ by four bulges, so a steep approach to the margin needs no further samples.
 */
function peak(from: number, to: number, bulge: number): number {
  const excess = bulge - Math.abs(to - from) / 4;
  return Math.max(from, to) + (excess > 0 ? excess * (excess / bulge) : 0);
}

function turnBetween(leg: Leg, p: Sample, q: Sample): number {
  return leg.from.turn * leg.span * (q.progress - p.progress);
}

/** An interval of time in which both bodies move and rotate at constant rates. */
export class Encounter {
  private readonly a: Leg;
  private readonly b: Leg;
  private readonly radius: number;

  constructor(a: Leg, b: Leg) {
    this.a = a;
    this.b = b;
    this.radius = a.footprint.radius + b.footprint.radius;
  }

  /**
   * The offset from the origin of `a` to that of `b`. Waypoints are subtracted first, so that large coordinates cost no
   * precision.
   */
  private offsetAt(progress: number): Vector {
    const { a, b } = this;
    const shareA = shareAt(a, progress);
    const shareB = shareAt(b, progress);
    return {
      x: b.from.x - a.from.x + ((b.to.x - b.from.x) * shareB - (a.to.x - a.from.x) * shareA),
      y: b.from.y - a.from.y + ((b.to.y - b.from.y) * shareB - (a.to.y - a.from.y) * shareA),
    };
  }

  /** A cheap lower bound on the separation over the whole encounter, from the bodies' bounding circles. */
  leastOfCircles(): number {
    return (
      distanceToSegment(this.offsetAt(0), this.offsetAt(1), 0, 0) -
      this.a.footprint.reach -
      this.b.footprint.reach -
      this.radius
    );
  }

  sample(progress: number): Sample {
    const offset = this.offsetAt(progress);
    const turnA = rotationAt(this.a, progress);
    const turnB = rotationAt(this.b, progress);
    const seen = unturned(turnA, offset);
    const heading = unturned(turnA, { x: turnB.cos, y: turnB.sin });
    const [a, b] = [this.a.footprint, this.b.footprint];
    const toA = { x: seen.x, y: seen.y, cos: heading.x, sin: heading.y };
    const { distance, normal, onEdge, corner, edgeIsA } = proximity(a.core, b.core, toA, a.reach + b.reach);
    const witnessA = edgeIsA ? onEdge : corner;
    const witnessB = edgeIsA ? corner : onEdge;
    const heightA = distance >= 0 ? distance : b.core.heightWithin(apply(inverse(toA), witnessA));
    const heightB = distance >= 0 ? distance : a.core.heightWithin(apply(toA, witnessB));
    return {
      progress,
      separation: distance - this.radius,
      normal: edgeIsA ? turned(turnA, normal) : opposite(turned(turnB, normal)),
      offset,
      a: { cos: turnA.cos, sin: turnA.sin, witness: witnessA, height: heightA },
      b: { cos: turnB.cos, sin: turnB.sin, witness: witnessB, height: heightB },
    };
  }

  /**
   * Bounds how far one body's origin deviates from a straight line, in the frame of the other, which rotates by `turn`.
   * A point p that moves steadily along a line while it is turned by θ has a second derivative of at most |p|θ² + 2|θ||p′|.
   */
  private stray(turn: number, p: Sample, q: Sample): number {
    if (turn === 0) return 0;
    const distance = Math.max(norm(p.offset.x, p.offset.y), norm(q.offset.x, q.offset.y));
    return (distance * turn * turn + 2 * Math.abs(turn) * norm(q.offset.x - p.offset.x, q.offset.y - p.offset.y)) / 8;
  }

  private gapAlong({ offset, a, b }: Sample, axis: Vector): number {
    const inA = unturned(a, axis);
    const inB = unturned(b, axis);
    return (
      dot(offset, axis) -
      this.a.footprint.core.support(inA.x, inA.y) -
      this.b.footprint.core.support(-inB.x, -inB.y) -
      this.radius
    );
  }

  /**
   * Whether the separation is surely at least `least` from one sample to the other.
   *
   * The separation is at least the gap along any axis, which is the least over all pairs of corners. Each pair's gap stays
   * near its own chord, which lies above the chord between the least gaps at the samples. That leaves the bulge. On a
   * fixed axis, each corner circles an origin that moves straight, so it is (ra θa² + rb θb²) / 8. On an axis that turns
   * with `a`, each corner of `b` circles an origin that strays, so it is rb φ² / 8 plus that stray.
   */
  staysAbove(p: Sample, q: Sample, least: number): boolean {
    if (Math.min(p.separation, q.separation) < least) return false;
    const turnA = turnBetween(this.a, p, q);
    const turnB = turnBetween(this.b, p, q);
    const reachA = this.a.footprint.reach;
    const reachB = this.b.footprint.reach;
    const relative = ((turnA - turnB) * (turnA - turnB)) / 8;
    // Each end's normal is tried as an axis that keeps still, that turns with `a`, and that turns with `b`. Beside a
    // turning side, a fixed axis alone would lose gap in proportion to θ rather than θ².
    const holds = (from: Sample, to: Sample, axis: Vector, sag: number): boolean =>
      -peak(-this.gapAlong(from, from.normal), -this.gapAlong(to, axis), sag) >= least;
    const parts = (from: Sample, to: Sample): boolean =>
      holds(from, to, from.normal, (reachA * turnA * turnA + reachB * turnB * turnB) / 8) ||
      (turnA !== 0 &&
        holds(from, to, turned(to.a, unturned(from.a, from.normal)), reachB * relative + this.stray(turnA, p, q))) ||
      (turnB !== 0 &&
        holds(from, to, turned(to.b, unturned(from.b, from.normal)), reachA * relative + this.stray(turnB, p, q)));
    if (parts(p, q) || parts(q, p)) return true;
    // Near a corner a normal may be too inaccurate to show any gap. But no gap shrinks faster than the bodies move.
    const travel = norm(q.offset.x - p.offset.x, q.offset.y - p.offset.y) + taxicab(reachA * turnA, reachB * turnB);
    return (p.separation + q.separation - travel) / 2 >= least;
  }

  /**
   * Whether the separation is surely under `most` from one sample to the other. There are two bounds in the frame of
   * `b`, and their counterparts in that of `a`.
   *
   * - The separation is at most the signed distance from `b` to any point of `a`, such as a point w that slides from one
   *   sample's witness to the other's. That distance is a convex function, so along a straight line it lies under its
   *   chord. The bulge is how far w leaves that line: (max|w| φ² + 2φ|Δw|) / 8 plus the origin's stray.
   * - In some overlaps w is not in `b`, so the whole body is used. The separation is a maximum of terms that are linear in
   *   the support function of `a`, so for the blend (1 − s)a₀ + s a₁ of its poses it lies under its chord. The turning body
   *   is within 2s(1 − s) ra φ of that blend, so the bulge is ra φ / 2 plus the stray.
   */
  staysBelow(p: Sample, q: Sample, most: number): boolean {
    if (Math.max(p.separation, q.separation) >= most) return false;
    const turnA = turnBetween(this.a, p, q);
    const turnB = turnBetween(this.b, p, q);
    const turn = Math.abs(turnA - turnB);
    const highest = (from: BodySample, to: BodySample, reach: number, stray: number): number => {
      const arm = Math.max(norm(from.witness.x, from.witness.y), norm(to.witness.x, to.witness.y));
      const slide = norm(to.witness.x - from.witness.x, to.witness.y - from.witness.y);
      const ofPoint = peak(from.height, to.height, (arm * turn * turn + 2 * turn * slide) / 8 + stray) - this.radius;
      return Math.min(ofPoint, peak(p.separation, q.separation, (reach * turn) / 2 + stray));
    };
    return (
      highest(p.a, q.a, this.a.footprint.reach, this.stray(turnB, p, q)) < most ||
      highest(p.b, q.b, this.b.footprint.reach, this.stray(turnA, p, q)) < most
    );
  }

  /** Newton's guess at when, going from one sample toward the other, the separation is `level`. */
  progressAt(level: number, from: Sample, toward: Sample): number {
    const turnA = turnBetween(this.a, from, toward);
    const turnB = turnBetween(this.b, from, toward);
    const swing = (side: BodySample): number => {
      const { x, y } = turned(side, side.witness);
      return x * from.normal.y - y * from.normal.x;
    };
    const change =
      dot(moved(toward.offset, from.offset, -1), from.normal) + turnB * swing(from.b) - turnA * swing(from.a);
    return from.progress + ((level - from.separation) / change) * (toward.progress - from.progress);
  }

  /** The point to report: midway between the bodies or, if they overlap by more than `tolerance`, a point in both. */
  pointAt({ progress, separation, normal, offset, a, b }: Sample, tolerance: number): Vector {
    const radiusA = this.a.footprint.radius;
    const radiusB = this.b.footprint.radius;
    const onA = turned(a, a.witness);
    const onB = moved(turned(b, b.witness), offset, 1);
    let point = midpoint(moved(onA, normal, radiusA), moved(onB, normal, -radiusB));
    if (separation < -tolerance && a.height <= radiusB) point = onA;
    else if (separation < -tolerance && b.height <= radiusA) point = onB;
    else if (separation < -tolerance && separation <= -this.radius) {
      const inA = (corner: Vector): Vector => unturned(a, moved(turned(b, corner), offset, 1));
      const shared = sharedPoint(this.a.footprint.core, this.b.footprint.core.corners.map(inA));
      // With no shared point, all of `a` is inside `b`.
      point = shared === undefined ? onA : turned(a, shared);
    }
    return moved(originAt(this.a, progress), point, 1);
  }
}
