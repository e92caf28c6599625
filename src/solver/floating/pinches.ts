// A pinch is a point where a region's outline meets itself, as where two squares share a corner. A line can pass through
// one without entering the region. If the pinch is in the middle of a side, the moves that put the line through it lie
// within that side's obstacle, like a slit.

import type { OutlinePair, PartPair } from '../outline/pair.js';
import { pinchesOn } from '../outline/side-links.js';
import type { Outline } from '../shapes/outline.js';
import type { Vector } from '../types.js';
import { moved } from '../vector.js';
import { type Line, moveTo } from './rim.js';
import { distanceToSide } from './side.js';
import { spineOf } from './spine.js';
import { COST, type Meter } from './work.js';

/** The moves of `a` at which a part of the line passes through a pinch of the region. */
export interface Slit extends Line {
  /** The pinch's position before any move. */
  pinch: Vector;
}

/** Finds the pinches of the region in a line-and-region pair, lazily for each side. */
export class Pinches {
  private readonly pair: OutlinePair;
  private readonly region: Outline;
  private readonly meter: Meter;
  private readonly known = new Map<number, Vector[]>();

  constructor(pair: OutlinePair, meter: Meter) {
    this.pair = pair;
    this.region = (pair.a.region ?? pair.b.region) as Outline;
    this.meter = meter;
  }

  on(side: number): Vector[] {
    let pinches = this.known.get(side);
    if (pinches === undefined) {
      pinches = pinchesOn(this.region, side);
      this.known.set(side, pinches);
      this.meter.work += COST.step + COST.obstacle * pinches.length;
    }
    return pinches;
  }

  slitsOf({ i, j }: PartPair): Slit[] {
    const { a, b } = this.pair;
    const movesLine = a.region === undefined;
    const pinches = this.on(movesLine ? j : i);
    if (pinches.length === 0) return [];
    this.meter.work += COST.step * pinches.length;
    const [from, to] = spineOf(movesLine ? a.part(i) : b.part(j));
    const { length, way } = moveTo(moved(to, from, -1));
    return pinches.map((pinch) => {
      const start = movesLine ? moved(pinch, to, -1) : moved(from, pinch, -1);
      return { kind: 'line', start, normal: { x: way.y, y: -way.x }, length, pinch };
    });
  }
}

/** The slit that the move `at` lies on, if any. */
export function slitAt(slits: readonly Slit[], { x, y }: Vector, tolerance: number): Slit | undefined {
  return slits.find(({ start, normal, length }) => distanceToSide(start, normal, length, x, y) <= tolerance);
}
