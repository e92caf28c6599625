// Which way round the globe each edge of a GeoJSON line or ring goes.

import { DEGREE_NOISE } from '../tolerances.js';
import type { Vector } from '../types.js';

export function isOnGlobe({ x, y }: Vector): boolean {
  return Math.abs(x) <= 360 && Math.abs(y) <= 90 + DEGREE_NOISE;
}

export function isAlongPole(from: Vector, to: Vector): boolean {
  return Math.abs(from.y + to.y) >= 180;
}

export function spansOver(degrees: number, from: Vector, to: Vector): boolean {
  return Math.abs(to.x - from.x) > degrees + DEGREE_NOISE;
}

/**
 * For each edge, the whole turns of 360° to add to its end, so that it goes the way that was meant. 0 leaves it as
 * written. A ring's last edge goes back to its first vertex.
 */
export function wrapsOf(path: readonly Vector[], isRing: boolean): Int8Array {
  const count = isRing ? path.length : path.length - 1;
  const endOf = (edge: number): Vector => path[(edge + 1) % path.length];
  const short = new Int8Array(count);
  const isOnMeridian = new Uint8Array(count);
  for (let edge = 0; edge < count; edge++) {
    const [from, to] = [path[edge], endOf(edge)];
    const turns = Math.round((from.x - to.x) / 360);
    isOnMeridian[edge] = Number(Math.abs(to.x + 360 * turns - from.x) <= DEGREE_NOISE);
    if (spansOver(180, from, to) && !isAlongPole(from, to)) short[edge] = turns;
  }
  // The short way of an edge of 360° stays on one meridian. That isn't meant if the whole path would, as with the equator.
  const offMeridian = isOnMeridian.indexOf(0);
  if (offMeridian < 0) return new Int8Array(count);
  if (!isRing) return short;

  // Nor is it meant where a ring would double back along that meridian, as at the straight edge of a band.
  const wraps = short.slice();
  const winds = windingOf(short) !== 0;
  const rises = (edge: number): number => endOf(edge).y - path[edge].y;
  let run: number[] = [];
  for (let step = 1; step <= count; step++) {
    const edge = (offMeridian + step) % count;
    if (isOnMeridian[edge]) run.push(edge);
    else if (run.length > 0) {
      const doublesBack = run.some((one) => rises(one) > 0) && run.some((one) => rises(one) < 0);
      // An island's coast may zigzag between 180 and −180, but a band's edge is level.
      const isBandEdge = winds || run.every((one) => short[one] === 0 || rises(one) === 0);
      if (doublesBack && isBandEdge) for (const one of run) wraps[one] = 0;
      run = [];
    }
  }
  // A mere spike on the antimeridian must not send a ring round the globe.
  return !winds && windingOf(wraps) !== 0 ? short : wraps;
}

/** How many times a ring with these wraps goes round the globe, eastward. */
export function windingOf(wraps: Int8Array): number {
  return wraps.reduce((sum, turns) => sum + turns, 0);
}
