import type { Dice } from './dice.js';
import { geojson } from './shapes.js';

/** A longitude within ±180, as a file would have it. */
export const wrapped = ([x, y]: number[]) => [Number((x - 360 * Math.round(x / 360)).toFixed(9)), y];

/** The positions of a point, a line or a triangle near a place. Their longitudes run on past 180. */
export function positionsNear(dice: Dice, type: string, [x, y]: number[], reach: number) {
  const near = (middle: number) => Number((middle + dice.between(-reach, reach)).toFixed(9));
  const list = Array.from({ length: type === 'Point' ? 1 : 3 }, () => [near(x), near(y)]);
  return type === 'Polygon' ? [...list, list[0]] : list;
}

export function shapeOf(type: string, list: number[][], radius = 0) {
  const written = list.map(wrapped);
  if (type === 'Polygon') return geojson(type, [written]);
  return geojson(type, type === 'Point' ? written[0] : written, { radius });
}

/** A shape of a few hundred kilometres, near the antimeridian. */
export function someEarthShape(dice: Dice, type = dice.pick(['Point', 'LineString', 'Polygon'])) {
  const list = positionsNear(dice, type, [dice.between(178, 182), dice.between(58, 62)], 2);
  return shapeOf(type, list, dice.pick([0, 9000]));
}
