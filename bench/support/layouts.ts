import type { Body, Mover, Ray, Vector } from 'collision-service/solver';
import { many, spot, uniform } from './random.js';

export interface Layout {
  bodies: Body[];
  /** A random place among the bodies. */
  place: () => Vector;
}

export type Disc = Body & { type: 'circle' };

/** Half the side of a square that gives each body 16 units of area. */
function reachOf(count: number): number {
  return 2 * Math.sqrt(count);
}

export function discs(count: number): Disc[] {
  return many(count, () => ({ type: 'circle', center: spot(reachOf(count)), radius: uniform(0.5, 1.5) }));
}

function field(count: number, ...others: Body[]): Layout {
  const bodies = discs(count).map((disc) => ({ ...disc, velocity: spot(1) }));
  return { bodies: JSON.parse(JSON.stringify([...bodies, ...others])), place: () => spot(reachOf(count)) };
}

export const LAYOUTS: Record<string, (count: number) => Layout> = {
  uniform: (count) => field(count),
  'a huge floor': (count) => field(count, { type: 'rect', x: -1e9, y: -reachOf(count) - 1e9, width: 2e9, height: 1e9 }),
  'a row of tiles': (count) => ({
    bodies: many(count, (index) => ({ type: 'rect', x: index, y: 0, width: 1, height: 1 })),
    place: () => ({ x: uniform(0, count), y: uniform(1.5, 3) }),
  }),
  '50 bullets': (count) =>
    field(count, ...many(50, (): Body => ({ type: 'point', ...spot(reachOf(count)), velocity: spot(1e6) }))),
};

export function raysIn({ place }: Layout, count: number): Ray[] {
  return many(count, () => ({ origin: place(), direction: spot(1) }));
}

export function moversIn({ place }: Layout, count: number): Mover[] {
  return many(count, () => ({ type: 'circle', center: place(), radius: 0.4, velocity: spot(3) }));
}
