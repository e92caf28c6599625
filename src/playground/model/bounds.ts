import type { Vector } from '../../solver/types.js';
import { midway, minus, xy, ZERO } from './vector.js';

/** An axis-aligned bounding box that grows to hold the points added to it. */
export class Bounds {
  readonly min: Vector = xy(Infinity, Infinity);
  readonly max: Vector = xy(-Infinity, -Infinity);

  add(points: readonly Vector[], radius = 0, offset: Vector = ZERO): this {
    for (const { x, y } of points) {
      this.min.x = Math.min(this.min.x, x + offset.x - radius);
      this.min.y = Math.min(this.min.y, y + offset.y - radius);
      this.max.x = Math.max(this.max.x, x + offset.x + radius);
      this.max.y = Math.max(this.max.y, y + offset.y + radius);
    }
    return this;
  }

  grown(margin: number): Bounds {
    return new Bounds().add(this.isEmpty ? [] : [this.min, this.max], margin);
  }

  get isEmpty(): boolean {
    return this.min.x > this.max.x;
  }

  get center(): Vector {
    return this.isEmpty ? ZERO : midway(this.min, this.max);
  }

  get size(): Vector {
    return this.isEmpty ? ZERO : minus(this.max, this.min);
  }

  get longerSide(): number {
    return Math.max(this.size.x, this.size.y);
  }
}
