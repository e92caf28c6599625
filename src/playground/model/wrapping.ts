// Longitudes wrap round. These functions let a line's or a ring's run on past ±180 instead, so that it is drawn whole.
import type { Vector } from '../../solver/types.js';
import { xy } from './vector.js';

/** In degrees. Longitudes that are nearer than this count as one. */
const NOISE = 1e-9;

/** The same longitude, from −180 up to 180. */
export const wrapped = (longitude: number): number => longitude - 360 * Math.floor((longitude + 180) / 360);

/** A path moved east by whole turns of 360°. */
export function turnedEast(path: readonly Vector[], turns: number): readonly Vector[] {
  return turns === 0 ? path : path.map(({ x, y }) => xy(x + 360 * turns, y));
}

/** Whether a ring is a counterclockwise, upright box that is at least as wide as the globe. */
function isWorldBox(ring: readonly Vector[]): boolean {
  const isBottom = (from: Vector, at: number): boolean => {
    const to = ring[(at + 1) % ring.length];
    const top = ring.filter(({ y }) => y > from.y);
    const isUpright = ring.every(({ x, y }) => (x === from.x || x === to.x) && (y === from.y || y === top[0]?.y));
    return isUpright && from.y === to.y && to.x - from.x >= 360 - NOISE;
  };
  return ring.length <= 5 && ring.some(isBottom);
}

/** For each edge, the turns that make it go the way that the service takes it. A ring's last edge closes it. */
function turnsOf(path: readonly Vector[], isRing: boolean): number[] {
  const edges = (isRing ? path : path.slice(0, -1)).map((from, at) => {
    const to = path[(at + 1) % path.length];
    const short = Math.round((from.x - to.x) / 360);
    const isAsWritten = Math.abs(to.x - from.x) <= 180 + NOISE || Math.abs(from.y + to.y) >= 180;
    const isUpright = Math.abs(to.x + 360 * short - from.x) <= NOISE;
    return { turns: isAsWritten ? 0 : short, isUpright, rise: Math.sign(to.y - from.y) };
  });
  if (edges.every(({ isUpright }) => isUpright) || (isRing && isWorldBox(path))) return edges.map(() => 0);
  const winds = edges.reduce((sum, { turns }) => sum + turns, 0) !== 0;
  /** Whether the ring would double back along a meridian, if this edge of 360° went the short way. A band's does. */
  const doublesBack = (at: number): boolean => {
    const rises = new Set<number>();
    for (const way of [1, -1])
      for (let next = at; edges.at(next % edges.length)?.isUpright; next += way)
        rises.add(edges.at(next % edges.length)?.rise ?? 0);
    return rises.has(1) && rises.has(-1);
  };
  const kept = edges.map(({ turns, rise }, at) => (turns && isRing && (winds || !rise) && doublesBack(at) ? 0 : turns));
  // A mere spike on the antimeridian must not send a ring round the globe.
  return !winds && kept.reduce((sum, turns) => sum + turns, 0) !== 0 ? edges.map(({ turns }) => turns) : kept;
}

/**
 * The path with no jumps in longitude. Its first points are those that were given. A ring that goes round the globe
 * gets three more, which close it through the pole that is nearer its mean latitude.
 */
export function unrolled(path: readonly Vector[], isRing: boolean): readonly Vector[] {
  const points = [path[0]];
  let turns = 0;
  for (const [at, turn] of turnsOf(path, isRing).entries()) {
    turns += turn;
    points.push(turnedEast([path[(at + 1) % path.length]], turns)[0]);
  }
  if (!isRing || turns === 0) return points.slice(0, path.length);
  const height = points.slice(1).reduce((sum, to, at) => sum + (to.x - points[at].x) * (to.y + points[at].y), 0);
  const pole = turns * height < 0 ? -90 : 90;
  return [...points, xy(points[path.length].x, pole), xy(path[0].x, pole)];
}
