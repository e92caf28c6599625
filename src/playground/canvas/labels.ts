import type { Vector } from '../../solver/types.js';
import { along, minus, plus, xy, ZERO } from '../model/vector.js';
import type { Pen, Style } from './pen.js';

interface Box {
  center: Vector;
  half: Vector;
}

const HALF_HEIGHT = 8;
const GAPS = [8, 22, 40];
const WITHIN = [ZERO, xy(0, -12), xy(0, 12)];
const SIDES = [xy(1, -1), xy(-1, -1), xy(1, 1), xy(-1, 1), xy(0, -1), xy(0, 1), xy(1, 0), xy(-1, 0)];

function meet(a: Box, b: Box): boolean {
  return (
    Math.abs(a.center.x - b.center.x) < a.half.x + b.half.x && Math.abs(a.center.y - b.center.y) < a.half.y + b.half.y
  );
}

/** Collects a frame's labels, and then writes each in the first nearby place that is free. */
export class Labels {
  private readonly pen: Pen;
  private readonly taken: Box[] = [];
  private readonly wanted: { text: string; near: Vector; ink: Style['ink']; room: number }[] = [];

  constructor(pen: Pen) {
    this.pen = pen;
  }

  /** A label that fits in `room` pixels goes on its point rather than beside it. */
  add(text: string | undefined, near: Vector, ink: Style['ink'], room = 0): void {
    if (text !== undefined && this.pen.sees(near)) this.wanted.push({ text, near, ink, room });
  }

  /** Keeps labels off the line between two points. */
  avoid(from: Vector, to: Vector): void {
    for (const share of [0, 0.2, 0.4, 0.6, 0.8, 1])
      this.taken.push({
        center: along(from, minus(to, from), share),
        half: xy(4, 4),
      });
  }

  write(): void {
    const { pen } = this;
    pen.context.font = '600 12px system-ui, sans-serif';
    for (const { text, near, ink, room } of this.wanted) {
      const half = xy(pen.context.measureText(text).width / 2 + 2, HALF_HEIGHT);
      const within = room > 2 * half.x + 10 ? WITHIN : [];
      const beside = GAPS.flatMap((gap) => SIDES.map(({ x, y }) => xy(x * (half.x + gap), y * (half.y + gap))));
      const places = [...within, ...beside]
        .map((offset): Box => ({ half, center: plus(near, offset) }))
        .filter(({ center }) => pen.sees(minus(center, half)) && pen.sees(plus(center, half)));
      const place = places.find((box) => !this.taken.some((other) => meet(box, other))) ?? places.at(0);
      if (place === undefined) continue;
      this.taken.push(place);
      // A label gets a background, since a line that shows through a space in the text would read as a minus sign.
      if (room === 0)
        pen
          .begin({ ink: 'paper', opacity: 0.8 })
          .fillRect(place.center.x - half.x, place.center.y - half.y, 2 * half.x, 2 * half.y);
      pen.text(text, place.center, ink);
    }
  }
}
