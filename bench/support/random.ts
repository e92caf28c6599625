import type { Vector } from 'collision-service/solver';

let state = 20_240_607;

/** Uniform, from a fixed seed (Park and Miller's generator). */
export function uniform(low: number, high: number): number {
  state = (state * 48_271) % 2_147_483_647;
  return low + ((high - low) * state) / 2_147_483_647;
}

export function whole(low: number, high: number): number {
  return Math.floor(uniform(low, high + 1));
}

export function spot(reach: number): Vector {
  return { x: uniform(-reach, reach), y: uniform(-reach, reach) };
}

/** Passed through JSON, so that the objects are laid out as a request's are. */
export function many<T>(count: number, make: (index: number) => T): T[] {
  return JSON.parse(JSON.stringify(Array.from({ length: count }, (_, index) => make(index))));
}

export function regularPolygon(center: Vector, radius: number, count: number, phase: number): Vector[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = phase + (2 * Math.PI * index) / count;
    return { x: center.x + radius * Math.cos(angle), y: center.y + radius * Math.sin(angle) };
  });
}
