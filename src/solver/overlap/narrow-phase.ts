import { clearlyApart } from '../convex/clear-miss.js';
import type { Difference } from '../convex/difference.js';
import { exactGapAt, gapLess, nearestFeature } from '../convex/nearest.js';
import type { Surd } from '../numeric/surd.js';
import { type Location, locateQuickly } from '../outline/locate.js';
import { OutlinePair } from '../outline/pair.js';
import { type Relation, relate } from '../outline/relate.js';
import type { Convex } from '../shapes/convex.js';
import { type Geometry, pointOf } from '../shapes/geometry.js';
import type { Overlap } from '../types.js';
import { overlapConvex } from './convex.js';
import { overlapOutlines } from './outlines.js';

/** The narrow-phase tests of two still shapes. Each result is computed only when it is asked for. */
export interface NarrowPhase {
  status(): Overlap['status'];
  /** Whether their separation is at most `margin`, exactly. An overlap of unknown depth is within any margin. */
  isWithin(margin: number): boolean;
  overlap(): Overlap;
}

/** The one place that picks the method for two shapes at rest. */
export function narrowPhase(a: Geometry, b: Geometry, scratch: Difference): NarrowPhase {
  if (a.isConvex && b.isConvex) return new OfConvex(a, b, scratch);
  const point = pointOf(a);
  return point && b.region ? new OfPoint(locateQuickly(b.region, point), a, b, scratch) : new OfOutlines(a, b, scratch);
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
    // Circles and upright rects skip the separating-axis test, since their closed forms are as quick.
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
  private readonly scratch: Difference;
  private related: { pair: OutlinePair; relation: Relation } | undefined = undefined;
  private known: Overlap | undefined = undefined;

  constructor(a: Geometry, b: Geometry, scratch: Difference) {
    this.a = a;
    this.b = b;
    this.scratch = scratch;
  }

  status(): Overlap['status'] {
    return this.relate().relation.status;
  }

  isWithin(margin: number): boolean {
    const status = this.status();
    if (margin < 0)
      return status === 'overlapping' && (this.overlap().approximate ?? this.overlap().separation <= margin);
    if (status !== 'apart') return true;
    return margin > 0 && relate(new OutlinePair(this.a, this.b, margin, this.scratch)).status !== 'apart';
  }

  overlap(): Overlap {
    const { pair, relation } = this.relate();
    this.known ??= overlapOutlines(pair, relation);
    return this.known;
  }

  private relate(): { pair: OutlinePair; relation: Relation } {
    if (this.related === undefined) {
      const pair = new OutlinePair(this.a, this.b, 0, this.scratch);
      this.related = { pair, relation: relate(pair) };
    }
    return this.related;
  }
}

/** A point and a region, as in a geofence. The even-odd test alone gives their status. */
class OfPoint extends OfOutlines {
  private readonly location: Location;

  constructor(location: Location, point: Geometry, region: Geometry, scratch: Difference) {
    super(point, region, scratch);
    this.location = location;
  }

  override status(): Overlap['status'] {
    const { solid, on } = this.location;
    return on.length > 0 ? 'touching' : solid ? 'overlapping' : 'apart';
  }
}
