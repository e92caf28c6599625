// Holds each rounded quantity's true error to the bound that the solver gives it.
import { describe, expect, test } from 'vitest';
import { Difference } from '../../src/solver/convex/difference.js';
import { lineError } from '../../src/solver/convex/disc.js';
import { Motion, velocityErrorOf } from '../../src/solver/convex/motion.js';
import { errorOf, gapError } from '../../src/solver/numeric/bounds.js';
import { overlapBoxes } from '../../src/solver/overlap/box-box.js';
import { overlapCircles } from '../../src/solver/overlap/circle-circle.js';
import { overlapCircleBox } from '../../src/solver/overlap/circle-rect.js';
import { readRect } from '../../src/solver/read/rect.js';
import { readConvex } from '../../src/solver/read/shape.js';
import { circleSize } from '../../src/solver/shapes/circle.js';
import type { Hull } from '../../src/solver/shapes/hull.js';
import { trustedAxes } from '../../src/solver/sweep/axes.js';
import { Dec } from '../oracle/decimal.js';
import { figure } from '../oracle/geometry.js';
import { crossOf, dotOf, type Exact, errorIn, exact, lengthOf, less } from '../oracle/precise.js';
import { Dice } from '../support/dice.js';
import { xy } from '../support/shapes.js';
import { Shares, worstNumber } from '../support/worst.js';

const RUNS = Number(process.env.RUNS ?? 1);
const SEED = Number(process.env.SEED ?? 1);

/** Shapes and velocities of worst numbers. A bound is sharpest where one number dwarfs the rest, so most are small. */
class WorstDice extends Dice {
  private power = 0;
  private way = 1;

  reroll() {
    this.power = this.pick([0, 0, 0, 20, -100, 100]);
    this.way = this.pick([1, -1]);
  }

  /** Errors mostly lean one way, so that they add up. */
  magnitude(drop = this.pick([0, 0, 1, 12, 12])) {
    return worstNumber(this, this.power - drop, this.next() < 0.8 ? this.way : -this.way);
  }

  signed(drop?: number) {
    return this.pick([1, -1]) * this.magnitude(drop);
  }

  vector(drop?: number) {
    return xy(this.signed(drop), this.signed(drop));
  }

  /** `drop` shrinks every number by that many powers of two. */
  worstShape(type: string, drop?: number) {
    const size = () => this.magnitude(drop ?? this.pick([-1, 0, 12]));
    const radius = this.pick([0, this.magnitude(drop)]);
    if (type === 'circle') return { type, center: this.vector(drop), radius };
    if (type === 'capsule') return { type, from: this.vector(drop), to: this.vector(drop), radius };
    const anchor = this.pick([this.vector(drop), { center: this.vector(drop) }]);
    return { type, ...anchor, width: size(), height: size() };
  }

  pair(typeA = this.pick(TYPES), typeB = this.pick(TYPES)) {
    this.reroll();
    const [dropA, dropB] = this.pick([[], [undefined, 12], [12, undefined]]);
    return [this.worstShape(typeA, dropA), this.worstShape(typeB, dropB)];
  }
}

const TYPES = ['circle', 'capsule', 'rect'];

/** The corners as written, in the hull's order. */
function trueCorners(shape, hull: Hull): Exact[] {
  return shape.type === 'rect'
    ? figure(shape).points
    : Array.from({ length: hull.count }, (_, k) => exact(hull.corner(k)));
}

/** A difference, with the true values of its corners, directions and radius. */
function loadWorst(dice: WorstDice, target: Difference) {
  const shapes = dice.pair();
  const margin = dice.pick([0, 0, dice.magnitude()]);
  const [a, b] = shapes.map((shape) => readConvex(shape, '').hull);
  const [ofA, ofB] = [trueCorners(shapes[0], a), trueCorners(shapes[1], b)];
  target.load(a, b, margin);
  const corners = Array.from({ length: target.sides || 1 }, (_, k) =>
    less(ofB[target.cornerB[k]], ofA[target.cornerA[k]]),
  );
  const directions = Array.from({ length: target.sides }, (_, side) => {
    if (!target.isSlanted(side)) return exact(xy(target.dx[side], target.dy[side]));
    const [i, j, end] = [target.cornerA[side], target.cornerB[side], target.next(side)];
    return j === target.cornerB[end] ? less(ofA[i], ofA[target.cornerA[end]]) : less(ofB[target.cornerB[end]], ofB[j]);
  });
  return { corners, directions, radius: figure(shapes[0], margin).radius.plus(figure(shapes[1]).radius) };
}

/** No error passes its bound. Each also reaches its share in `reached`, or the inputs would be too kind to tell. */
function expectShares({ largest }: Shares, reached: Record<string, number>) {
  expect(Object.entries(largest).filter(([, share]) => !(share <= 1))).toEqual([]);
  expect(Object.keys(largest).sort()).toEqual(Object.keys(reached).sort());
  expect(Object.entries(largest).filter(([name, share]) => share < reached[name])).toEqual([]);
}

describe('true errors stay within their bounds', () => {
  test('in a difference', () => {
    const dice = new WorstDice(SEED, 'free');
    const shares = new Shares();
    const target = new Difference();
    for (let run = 0; run < 2500 * RUNS; run++) {
      const { corners, directions, radius } = loadWorst(dice, target);
      const { x, y, dx, dy, error, coarseError } = target;
      shares.note('radius', errorIn(target.radius, radius), error);
      for (const [k, corner] of corners.entries()) {
        shares.note('corner', Math.max(errorIn(x[k], corner[0]), errorIn(y[k], corner[1])), error);
        shares.note('cornerGap', errorIn(target.cornerGap(k), lengthOf(corner).minus(radius)), gapError(error));
      }
      for (const [k, direction] of directions.entries()) {
        const height = crossOf(direction, corners[k]);
        const length = lengthOf(direction);
        const gap = height.minus(radius.times(length));
        const along = target.errorAlong(k, x[k], y[k], error);
        shares.note('sideGap', errorIn(target.roughSideGap(k), gap), target.roughSideGapError(k));
        shares.note('coarse', errorIn(target.roughHeight(k), height), coarseError);
        if (!target.isSlanted(k)) continue;
        shares.note('edge', Math.max(errorIn(dx[k], direction[0]), errorIn(dy[k], direction[1])), error);
        shares.note('length', errorIn(target.length(k), length), target.lengthError(k));
        shares.note('height', errorIn(target.roughHeight(k), height), along);
        shares.note('ahead', errorIn(dx[k] * x[k] + dy[k] * y[k], dotOf(direction, corners[k])), along);
      }
    }
    expectShares(shares, {
      radius: 0.35,
      corner: 0.55,
      edge: 0.9,
      length: 0.55,
      cornerGap: 0.2,
      sideGap: 0.4,
      height: 0.1,
      ahead: 0.25,
      coarse: 0.45,
    });
  });

  test('in a motion', () => {
    const dice = new WorstDice(SEED, 'free');
    const shares = new Shares();
    const target = new Difference();
    for (let run = 0; run < 2500 * RUNS; run++) {
      const { corners, directions, radius } = loadWorst(dice, target);
      const va = dice.vector();
      const vb = dice.pick([xy(0, 0), dice.vector(), xy(-Math.sign(va.x) * dice.magnitude(0), 0)]);
      const v = less(exact(va), exact(vb));
      const reach = radius.times(lengthOf(v));
      // biome-ignore lint/suspicious/noExplicitAny: the rounded values and their bounds are private.
      const motion: any = new Motion(target, va, vb);
      const { vx, vy } = motion;
      const velocityError = velocityErrorOf(va, vb);
      shares.note('velocity', Math.max(errorIn(vx, v[0]), errorIn(vy, v[1])), velocityError);
      for (const [k, corner] of corners.entries()) {
        const offset = crossOf(v, corner);
        const line = lineError(target.x[k], target.y[k], target.radius, target.error, vx, vy, velocityError);
        const rim = Math.max(
          errorIn(motion.roughOffset(k) + motion.reach, offset.plus(reach)),
          errorIn(motion.roughOffset(k) - motion.reach, offset.minus(reach)),
        );
        shares.note('approach', errorIn(motion.roughApproach(k), dotOf(v, corner)), motion.cornerError(k));
        shares.note('offset', errorIn(motion.roughOffset(k), offset), motion.cornerError(k));
        shares.note('rim', rim, line);
        shares.note('coarse', rim, motion.coarseError);
      }
      for (const [k, direction] of directions.entries()) {
        if (target.isSlanted(k))
          shares.note('closing', errorIn(motion.roughClosing(k), crossOf(direction, v)), motion.errorAlong(k));
      }
    }
    expectShares(shares, { velocity: 0.45, approach: 0.18, offset: 0.18, rim: 0.18, closing: 0.15, coarse: 0.07 });
  });

  test('in the closed forms', () => {
    const dice = new WorstDice(SEED, 'free');
    const shares = new Shares();
    const NIL = Dec.of(0);
    /** The gap between two extents on an axis, negative where they overlap. */
    const gapOn = (axis: number, a: Exact[], b: Exact[]) => {
      const [p, q] = [b[0][axis].minus((a[2] ?? a[0])[axis]), a[0][axis].minus((b[2] ?? b[0])[axis])];
      return p.compare(q) > 0 ? p : q;
    };
    const noteSeparation = (name: string, shapes, found, error: number) => {
      if (found === undefined) return;
      const [a, b] = shapes.map((shape) => figure(shape));
      const gaps = [0, 1].map((axis) => gapOn(axis, a.points, b.points)) as Exact;
      const apart = gaps.every((gap) => gap.compare(NIL) > 0);
      const distance = apart ? lengthOf(gaps) : gaps[gaps[0].compare(gaps[1]) > 0 ? 0 : 1];
      shares.note(name, errorIn(found.separation, distance.minus(a.radius).minus(b.radius)), gapError(error));
    };
    for (let run = 0; run < 2500 * RUNS; run++) {
      const discs = dice.pair('circle', 'circle');
      noteSeparation(
        'circles',
        discs,
        overlapCircles(discs[0], discs[1]),
        errorOf(circleSize(discs[0]) + circleSize(discs[1])),
      );

      const [disc, rect] = dice.pair('circle', 'rect');
      const bounds = readRect(rect, '');
      noteSeparation(
        'circleBox',
        [disc, rect],
        overlapCircleBox(disc, bounds),
        errorOf(circleSize(disc) + bounds.size),
      );

      const rects = dice.pair('rect', 'rect');
      const [a, b] = rects.map((shape) => readRect(shape, ''));
      const error = errorOf(a.size + b.size);
      noteSeparation('boxes', rects, overlapBoxes(a, b), error);
      // At a speed of 1, an axis's times are its gaps.
      const axes = trustedAxes(a, xy(1, 0), b, xy(0, 0));
      if (axes === undefined) continue;
      const [ofA, ofB] = rects.map((shape) => figure(shape).points);
      shares.note('axes', errorIn(axes.x.entry as number, ofB[0][0].minus(ofA[2][0])), error);
      shares.note('axes', errorIn(axes.x.exit as number, ofB[2][0].minus(ofA[0][0])), error);
    }
    expectShares(shares, { circles: 0.15, circleBox: 0.15, boxes: 0.08, axes: 0.45 });
  });
});
