import type { Vector } from '../../solver/types.js';
import { along, distance, minus, unit, xy } from '../model/vector.js';
import type { Palette } from './palette.js';
import { clipped, traceOutline } from './trace.js';

/** How to stroke and fill something. `width` is in CSS pixels. */
export interface Style {
  ink: keyof Palette;
  width?: number;
  dashed?: boolean;
  opacity?: number;
  /** The opacity of the fill, as a fraction of `opacity`. Without it there is no fill. */
  fill?: number;
}

const DASH = [5, 4];
const ARROW_HEAD = 10;

/** Draws in CSS pixels. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly palette: Palette;
  readonly size: Vector;

  constructor(context: CanvasRenderingContext2D, palette: Palette, size: Vector) {
    this.context = context;
    this.palette = palette;
    this.size = size;
    context.lineJoin = context.lineCap = 'round';
  }

  sees({ x, y }: Vector, reach = 0): boolean {
    return x + reach >= 0 && y + reach >= 0 && x - reach <= this.size.x && y - reach <= this.size.y;
  }

  line(points: readonly Vector[], style: Style): void {
    this.lines([points], style);
  }

  /** `stretch` makes the pen's tip so many times wider than it is high. */
  lines(lines: readonly (readonly Vector[])[], style: Style, stretch = 1): void {
    const context = this.begin(style);
    const reach = context.lineWidth * stretch;
    let end: Vector | undefined;
    for (const points of lines)
      for (let index = 1; index < points.length; index++) {
        const seen = clipped(points[index - 1], points[index], this.size, reach);
        if (seen === undefined) continue;
        if (end === undefined || distance(end, seen[0]) > 0.01) context.moveTo(seen[0].x, seen[0].y);
        end = seen[1];
        context.lineTo(end.x, end.y);
      }
    // A transform that is set after the path was built changes only the stroke.
    context.save();
    context.scale(stretch, 1);
    context.stroke();
    context.restore();
  }

  outline(corners: readonly Vector[], radius: number, style: Style): void {
    const context = this.begin(style);
    traceOutline(context, corners, radius);
    context.stroke();
    if (style.fill === undefined) return;
    context.globalAlpha *= style.fill;
    context.fill();
  }

  /** Fills the inside of the rings by the even-odd rule, or with `outside` the rest of the canvas. */
  fillRings(rings: readonly (readonly Vector[])[], outside: boolean, { ink, opacity = 1, fill = 0 }: Style): void {
    const context = this.begin({ ink, opacity: opacity * fill });
    if (outside) context.rect(0, 0, this.size.x, this.size.y);
    for (const ring of rings) {
      context.moveTo(ring[0].x, ring[0].y);
      for (const { x, y } of ring) context.lineTo(x, y);
    }
    context.fill('evenodd');
  }

  /** A solid dot, set off from what lies under it by a rim. */
  dot(at: Vector, radius: number, ink: Style['ink'], rim: Style['ink'] = 'paper'): void {
    if (!this.sees(at, radius)) return;
    this.outline([at], radius, { ink: rim, width: 3.5 });
    this.context.fillStyle = this.palette[ink];
    this.context.fill();
  }

  arrow(from: Vector, to: Vector, style: Style): void {
    const head = Math.min(ARROW_HEAD, distance(from, to));
    if (!(head >= 1)) return;
    const forward = unit(minus(to, from));
    const [base, side] = [along(to, forward, -head), xy(-forward.y, forward.x)];
    this.line([from, base], style);
    if (this.sees(to, head))
      this.outline([to, along(base, side, 0.4 * head), along(base, side, -0.4 * head)], 0, {
        ...style,
        dashed: false,
        width: 1,
        fill: 1,
      });
  }

  /** Writes text with a halo, so that it can be read over lines. */
  text(text: string, at: Vector, ink: Style['ink'], align: CanvasTextAlign = 'center'): void {
    const context = this.begin({ ink, width: 3.5 });
    context.textAlign = align;
    context.textBaseline = 'middle';
    context.strokeStyle = this.palette.paper;
    context.strokeText(text, at.x, at.y);
    context.fillText(text, at.x, at.y);
  }

  begin({ ink, width = 1.5, dashed = false, opacity = 1 }: Style): CanvasRenderingContext2D {
    const { context } = this;
    context.strokeStyle = context.fillStyle = this.palette[ink];
    context.lineWidth = width;
    context.globalAlpha = opacity;
    context.setLineDash(dashed ? DASH : []);
    context.beginPath();
    return context;
  }
}
