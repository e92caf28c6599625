import type { Dice } from './dice.js';
import { box, circle, dot, line, polygon, xy } from './shapes.js';

/** Waypoints from rows of time, x, y and perhaps an angle. */
export const along = (...rows: number[][]) => ({
  path: rows.map(([time, x, y, angle]) => ({ time, x, y, ...(angle !== undefined && { angle }) })),
});
export const region = (corners: number[][], more = {}) => ({
  type: 'region' as const,
  rings: [corners.map(([x, y]) => xy(x, y))],
  ...more,
});
export const chain = (corners: number[][], more = {}) => ({ ...polygon(...corners), type: 'chain' as const, ...more });

/** Random plans. On a coarse plan numbers are halves and turns are eighths, so touches and parallel sides are common. */
export class Planner {
  private readonly isCoarse: boolean;

  constructor(
    private readonly dice: Dice,
    private readonly spread = 4,
  ) {
    this.isCoarse = dice.next() < 0.5;
  }

  number(low: number, high: number) {
    return this.isCoarse ? this.dice.whole(2 * low, 2 * high) / 2 : this.dice.between(low, high);
  }

  place() {
    return [this.number(-this.spread, this.spread), this.number(-this.spread, this.spread)];
  }

  private angle() {
    return this.isCoarse ? (this.dice.whole(-8, 8) * Math.PI) / 4 : this.dice.between(-7, 7);
  }

  solid(x: number, y: number) {
    const [width, height] = [this.number(0.5, 3), this.dice.pick([0.02, 0.5, this.number(0.5, 2)])];
    return this.dice.pick([
      circle(x, y, height),
      box(x, y, width, height),
      { type: 'rect', center: xy(x, y), width, height, angle: this.angle() },
      line(x, y, x + width, y + this.number(-1, 1), { type: 'capsule', radius: height / 2 }),
      { ...polygon([x, y], [x + width, y], [x - 0.5, y + height]), radius: this.dice.pick([0, 0.25]) },
    ]);
  }

  mover(waypoints = this.dice.whole(1, 4)) {
    const { dice } = this;
    let [time, place] = [this.number(-2, 1), this.place()];
    const rows = Array.from({ length: waypoints }, () => {
      time += this.number(0.5, 2);
      if (dice.next() < 0.8) place = this.place();
      return [time, ...place, dice.next() < 0.7 ? this.angle() : undefined];
    });
    const [x, y] = dice.pick([
      [0, 0],
      [this.number(-1, 1), this.number(-1, 1)],
    ]);
    const presence = () => dice.pick(['stay', undefined, undefined, 'absent']);
    return { ...this.solid(x, y), ...along(...rows), before: presence(), after: presence() };
  }

  still() {
    const [x, y] = this.place();
    return this.dice.pick([
      this.solid(x, y),
      this.solid(x, y),
      dot(x, y),
      line(x, y, this.number(5, 6), y + this.number(-3, 3)),
    ]);
  }

  outline() {
    const [x, y] = this.place();
    const corners = [0, 1, 2, 3, 4, 5].map((k) => {
      const distance = this.number(1.5, 7);
      return [x / 2 + Math.round(distance * Math.cos(k) * 4) / 4, y / 2 + Math.round(distance * Math.sin(k) * 4) / 4];
    });
    return this.dice.pick([
      region(corners),
      region(corners, { inverted: true }),
      chain(corners, { radius: this.dice.pick([0, 0.25]) }),
    ]);
  }

  settings() {
    return {
      margin: this.dice.pick([0, 0, 0.5, this.number(0, 2)]),
      tolerance: this.dice.pick([undefined, 1e-3, 1e-8]),
    };
  }
}

const LENGTHS = new Set(['x', 'y', 'width', 'height', 'radius', 'margin', 'tolerance']);

/** The same request in other units. */
export function rescaled(request, length: number, time = 1) {
  return JSON.parse(JSON.stringify(request), (key, value) =>
    LENGTHS.has(key) ? value * length : key === 'time' || key === 'maxTime' ? value * time : value,
  );
}
