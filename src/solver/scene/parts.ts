import { writeBounds } from '../shapes/bounds.js';
import { type Figure, Outline } from '../shapes/outline.js';
import { hullSolid, type Solid } from '../shapes/solid.js';
import { type Boxes, emptyBoxes } from '../spatial/boxes.js';
import { firstIntegers } from '../spatial/layout.js';
import type { Bodies } from './bodies.js';
/** A scene's convex parts, in the order of their bodies: each convex body, and each side of an outline. */
export class Parts {
  /** For each part, the index of its body. */
  readonly bodyOf: Int32Array;
  readonly boxes: Boxes;
  private readonly figures: Figure[];
  private readonly firstOfBody: Int32Array;

  /** `slack` must be that of the bodies' own boxes. */
  constructor({ figures, boxes }: Bodies, slack: number) {
    this.figures = figures;
    this.firstOfBody = new Int32Array(figures.length + 1);
    for (let body = 0; body < figures.length; body++) {
      const figure = figures[body];
      this.firstOfBody[body + 1] = this.firstOfBody[body] + (figure instanceof Outline ? figure.sides.count : 1);
    }
    const count = this.firstOfBody[figures.length];
    const allConvex = !figures.some((figure) => figure instanceof Outline);
    this.bodyOf = firstIntegers(count);
    this.boxes = allConvex ? boxes : emptyBoxes(count);
    if (allConvex) return;
    for (let body = 0, part = 0; body < figures.length; body++) {
      for (; part < this.firstOfBody[body + 1]; part++) {
        this.bodyOf[part] = body;
        writeBounds(this.solid(part), 0, slack, this.boxes.bounds, 4 * part);
        this.boxes.categories[part] = boxes.categories[body];
        this.boxes.masks[part] = boxes.masks[body];
      }
    }
  }

  solid(part: number): Solid {
    const body = this.bodyOf[part];
    const figure = this.figures[body];
    return figure instanceof Outline ? hullSolid(figure.hull(part - this.firstOfBody[body])) : figure;
  }
}
