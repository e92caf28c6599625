import { clearlyApart } from '../convex/clear-miss.js';
import type { Difference } from '../convex/difference.js';
import { exactGapAt, gapLess, nearestFeature } from '../convex/nearest.js';
import type { Surd } from '../numeric/surd.js';
import { OutlinePair } from '../outline/pair.js';
import { type Relation, relate } from '../outline/relate.js';
import type { Convex } from '../shapes/convex.js';
import type { Geometry } from '../shapes/geometry.js';
import type { Overlap } from '../types.js';
import { overlapConvex } from './convex.js';
import { overlapOutlines } from './outlines.js';

/** How two shapes lie. Each answer is worked out only when it is asked for. */
export interface NarrowPhase {
  status(): Overlap['status'];
  /** Whether their separation is at most `margin`, exactly. An overlap of unknown depth is within any margin. */
  isWithin(margin: number): boolean;
  overlap(): Overlap;
}

/** The one place that picks the method for two shapes at rest. */
export function narrowPhase(a: Geometry, b: Geometry, scratch: Difference): NarrowPhase {
  return a.isConvex && b.isConvex ? new OfConvex(a, b, scratch) : new OfOutlines(a, b, scratch);
}

class OfConvex implements NarrowPhase {
  private readonly a: Convex;
  private readonly b: Convex;
  private readonly scratch: Difference;
  private known: Overlap | undefined = undefined;

  constructor(a: Convex, b: Convex, scratch: Difference) {
    this.a = a;
    this.b = b;
    this.scratch = scratch;
  }

  status(): Overlap['status'] {
    return this.overlap().status;
  }

  isWithin(margin: number): boolean {
    const { a, b } = this;
    // Circles and upright rects have closed forms that are as quick.
    const isPlain = (a.circle ?? a.box) && (b.circle ?? b.box);
    if (!isPlain && clearlyApart(a.hull, b.hull, Math.max(margin, 0))) return false;
    const { separation } = this.overlap();
    return (margin === 0 ? separation : gapLess(separation, margin, a.size + b.size, () => this.exactGap())) <= 0;
  }

  overlap(): Overlap {
    this.known ??= overlapConvex(this.a, this.b, this.scratch);
    return this.known;
  }

  private exactGap(): Surd {
    const target = this.scratch.load(this.a.hull, this.b.hull, 0);
    return exactGapAt(target, nearestFeature(target));
  }
}

class OfOutlines implements NarrowPhase {
  private readonly a: Geometry;
  private readonly b: Geometry;
  private readonly pair: OutlinePair;
  private readonly relation: Relation;
  private known: Overlap | undefined = undefined;

  constructor(a: Geometry, b: Geometry, scratch: Difference) {
    this.a = a;
    this.b = b;
    this.pair = new OutlinePair(a, b, 0, scratch);
    this.relation = relate(this.pair);
  }

  status(): Overlap['status'] {
    return this.relation.status;
  }

  isWithin(margin: number): boolean {
    const { status } = this.relation;
    if (margin < 0)
      return status === 'overlapping' && (this.overlap().approximate ?? this.overlap().separation <= margin);
    if (status !== 'apart') return true;
    return margin > 0 && relate(new OutlinePair(this.a, this.b, margin, this.pair.scratch)).status !== 'apart';
  }

  overlap(): Overlap {
    this.known ??= overlapOutlines(this.pair, this.relation);
    return this.known;
  }
}
