import type { Vector } from '../../solver/types.js';
import type { Bounds } from '../model/bounds.js';
import { niceStep } from '../model/rounding.js';
import { minus, plus, xy, ZERO } from '../model/vector.js';

const FIT_PADDING = 56;
const LEAST_FRAMED_SHARE = 0.25;
const LEAST_SCALE = 1e-70;
const MOST_SCALE = 1e200;
/** Zoomed in farther, neighbouring pixels would be the same double. */
const MOST_PIXELS_FROM_ORIGIN = 1e14;

/** Maps the world to CSS pixels. It works in doubles, since a canvas transform is too coarse far from the origin. */
export class Camera {
  center: Vector = ZERO;
  /** Pixels to a unit. */
  scale = 40;
  size: Vector = xy(1, 1);
  yUp = true;

  /**
   * A round distance of a few pixels, which drags snap to. It never starts with a 2, whose multiples would skip the
   * halves.
   */
  get snapStep(): number {
    const step = niceStep(2 / this.scale);
    return step.toExponential().startsWith('2') ? step / 2 : step;
  }

  /** Converts a direction between the world and the screen, either way, by flipping y if it points up. */
  oriented({ x, y }: Vector): Vector {
    return xy(x, this.yUp ? -y : y);
  }

  toScreen({ x, y }: Vector): Vector {
    const { center, scale, size } = this;
    return xy(size.x / 2 + (x - center.x) * scale, size.y / 2 + (y - center.y) * (this.yUp ? -scale : scale));
  }

  toWorld({ x, y }: Vector): Vector {
    const { center, scale, size } = this;
    return plus(center, this.oriented(xy((x - size.x / 2) / scale, (y - size.y / 2) / scale)));
  }

  shows(point: Vector): boolean {
    const { x, y } = this.toScreen(point);
    return x >= 0 && y >= 0 && x <= this.size.x && y <= this.size.y;
  }

  /** Whether any of the box is in view. */
  glimpses(bounds: Bounds): boolean {
    return this.reaches(bounds, 1);
  }

  holds(bounds: Bounds): boolean {
    return this.reaches(bounds, -1);
  }

  /** Whether all of the box is in view, and not much smaller than a fit would make it. */
  frames(bounds: Bounds): boolean {
    const share = Math.max(bounds.size.x / this.size.x, bounds.size.y / this.size.y) * this.scale;
    return this.holds(bounds) && share >= LEAST_FRAMED_SHARE;
  }

  pan(pixels: Vector): void {
    this.center = minus(this.center, this.oriented(xy(pixels.x / this.scale, pixels.y / this.scale)));
  }

  zoom(factor: number, about: Vector = xy(this.size.x / 2, this.size.y / 2)): void {
    const held = this.toWorld(about);
    this.setScale(this.scale * factor);
    this.center = plus(this.center, minus(held, this.toWorld(about)));
  }

  fit(bounds: Bounds): void {
    const { x, y } = this.size;
    // Even on a phone, the tools above and the captions below need their full room.
    const room = xy(x - 2 * Math.min(FIT_PADDING, x / 10), y - 2 * Math.min(FIT_PADDING, y / 5));
    const scale = Math.min(room.x / bounds.size.x, room.y / bounds.size.y);
    this.center = bounds.center;
    this.setScale(bounds.longerSide > 0 ? scale : 40);
  }

  /** With 1, whether the view overlaps the box. With -1, whether it contains the box. */
  private reaches({ center, size }: Bounds, sides: 1 | -1): boolean {
    return (['x', 'y'] as const).every(
      (axis) => 2 * Math.abs(center[axis] - this.center[axis]) <= this.size[axis] / this.scale + sides * size[axis],
    );
  }

  private setScale(scale: number): void {
    const most = MOST_PIXELS_FROM_ORIGIN / Math.max(Math.abs(this.center.x), Math.abs(this.center.y));
    this.scale = Math.max(LEAST_SCALE, Math.min(scale, most, MOST_SCALE));
  }
}
