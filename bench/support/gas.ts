import type { Ball, Body, SimulatedBall } from 'collision-service/solver';
import { many, spot } from './random.js';

export interface Gas {
  bodies: Ball[];
  walls: Body[];
  /** The box runs from 0 to this on both axes. */
  side: number;
}

export const GAS_RADIUS = 0.5;

/** About `count` discs with random velocities, on a shaken lattice in a box. `packing` is the share that they cover. */
export function gas(count: number, packing: number): Gas {
  const perRow = Math.ceil(Math.sqrt(count));
  const spacing = (GAS_RADIUS * Math.sqrt((Math.PI * count) / packing)) / perRow;
  const side = perRow * spacing;
  const bodies = many(count, (index): Ball => {
    const shake = spot(spacing / 2 - GAS_RADIUS);
    const x = ((index % perRow) + 0.5) * spacing + shake.x;
    const y = (Math.floor(index / perRow) + 0.5) * spacing + shake.y;
    return { type: 'circle', center: { x, y }, radius: GAS_RADIUS, velocity: spot(5) };
  });
  const corners = [0, 1, 2, 3, 0].map((k) => ({ x: k === 1 || k === 2 ? side : 0, y: k >= 2 ? side : 0 }));
  const walls = many(4, (k): Body => ({ type: 'segment', from: corners[k], to: corners[k + 1] }));
  return { bodies, walls, side };
}

export function energyOf(bodies: readonly (Ball | SimulatedBall)[]): number {
  return bodies.reduce((sum, { mass, velocity: v }) => sum + (v ? ((mass ?? 1) * (v.x * v.x + v.y * v.y)) / 2 : 0), 0);
}
