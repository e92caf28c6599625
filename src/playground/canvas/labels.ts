import type { Vector } from '../../solver/types.js';
import { xy } from '../model/vector.js';
import type { Pen, Style } from './pen.js';

interface Box {
  center: Vector;
  half: Vector;
}

const HALF_HEIGHT = 8;
const GAPS = [8, 22, 40];
const SIDES = [xy(1, -1), xy(-1, -1), xy(1, 1), xy(-1, 1), xy(0, -1), xy(0, 1), xy(1, 0), xy(-1, 0)];

function meet(a: Box, b: Box): boolean {
  return (
    Math.abs(a.center.x - b.center.x) < a.half.x + b.half.x && Math.abs(a.center.y - b.center.y) < a.half.y + b.half.y
  );
}

/** Gathers a frame's labels, then writes each where it covers the least. */
export class Labels {
  private readonly pen: Pen;
  private readonly taken: Box[] = [];
  private readonly wanted: { text: string; near: Vector; ink: Style['ink'] }[] = [];

  constructor(pen: Pen) {
    this.pen = pen;
  }

  add(text: string | undefined, near: Vector, ink: Style['ink']): void {
    if (text !== undefined && this.pen.sees(near)) this.wanted.push({ text, near, ink });
  }

  /** Keeps labels off the line between two points. */
  avoid(from: Vector, to: Vector = from): void {
    for (const share of [0, 0.2, 0.4, 0.6, 0.8, 1])
      this.taken.push({
        center: xy(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)),
        half: xy(5, 5),
      });
  }

  write(): void {
    const { pen } = this;
    pen.context.font = '600 12px system-ui, sans-serif';
    for (const { text, near, ink } of this.wanted) {
      const half = xy(pen.context.measureText(text).width / 2 + 2, HALF_HEIGHT);
      const places = GAPS.flatMap((gap) =>
        SIDES.map(({ x, y }): Box => ({ half, center: xy(near.x + x * (half.x + gap), near.y + y * (half.y + gap)) })),
      ).filter(
        ({ center }) =>
          pen.sees(xy(center.x - half.x, center.y - half.y)) && pen.sees(xy(center.x + half.x, center.y + half.y)),
      );
      const place = places.find((box) => !this.taken.some((other) => meet(box, other))) ?? places.at(0);
      if (place === undefined) continue;
      this.taken.push(place);
      pen.text(text, place.center, ink);
    }
  }
}
