// Distances on the Earth from GeographicLib, by searches that know nothing of how an edge curves.
import geographiclib from 'geographiclib-geodesic';

const { Geodesic } = geographiclib;

export const metres = ([x0, y0]: number[], [x1, y1]: number[]): number =>
  Geodesic.WGS84.Inverse(y0, x0, y1, x1, Geodesic.DISTANCE).s12 as number;

/** The error that the manual allows in a length. */
export const leeway = (length: number) => (length <= 1e6 ? 0.01 + 1e-6 * length : 1e-3 * length);

/** The least value of a function along a path: on each edge the best of some samples, and then a golden-section search. */
export function leastAlong(path: number[][], measure: (position: number[]) => number, steps = 45): number {
  const edges = path.slice(1).map((to, edge) => {
    const from = path[edge];
    const at = (share: number) => measure(from.map((start, axis) => start + share * (to[axis] - start)));
    const samples = Array.from({ length: 9 }, (_, index) => at(index / 8));
    const best = samples.indexOf(Math.min(...samples));
    let [low, high] = [Math.max(best - 1, 0) / 8, Math.min(best + 1, 8) / 8];
    let middle = low + 0.382 * (high - low);
    let least = at(middle);
    for (let step = 0; step < steps; step++) {
      const probe = middle - low < high - middle ? middle + 0.382 * (high - middle) : middle - 0.382 * (middle - low);
      const value = at(probe);
      const dropped = value < least ? middle : probe;
      if (value < least) [middle, least] = [probe, value];
      if (dropped < middle) low = dropped;
      else high = dropped;
    }
    return Math.min(least, samples[best]);
  });
  return Math.min(measure(path[0]), ...edges);
}

export const toPath = (position: number[], path: number[][]) => leastAlong(path, (other) => metres(position, other));

/** The metres between two paths that don't meet. */
export const betweenPaths = (a: number[][], b: number[][]) =>
  Math.min(
    leastAlong(a, (position) => toPath(position, b), 14),
    ...b.map((position) => toPath(position, a)),
  );
