// What a request's `space` means for the page: the unit of its lengths, and the choices to offer when it is refused.
import type { Unit } from '../text/format.js';
import { isOnEarth } from './earth.js';
import type { Figure } from './figures.js';
import { asList, isGiven, isObject } from './json.js';
import { isBatch, type Part, type Query } from './query.js';

/**
 * The unit of an answer's lengths, if the request settles it. With no `space`, GeoJSON that may be longitude and
 * latitude is measured in degrees.
 */
export function impliedUnit({ route, request }: Part, figures: readonly Figure[]): Unit | undefined {
  if (isOnEarth(request)) return 'm';
  if (!('space' in route.fields) || isGiven(request.space)) return undefined;
  const shapes = figures.filter(({ kind }) => kind === 'geojson');
  const isOnGlobe = ({ own }: Figure): boolean =>
    own.corners.every(({ x, y }) => Math.abs(x) <= 360 && Math.abs(y) <= 90);
  return shapes.length > 0 && shapes.every(isOnGlobe) ? 'deg' : undefined;
}

/** The query with a `space`. In a batch, it goes to the query at `batchIndex` and to every other that has none. */
export function inSpace(query: Query, batchIndex: number, space: string): Query {
  const { request } = query;
  if (!isBatch(query)) return { ...query, request: { ...request, space } };
  const queries = asList(request.queries).map((one, index) =>
    isObject(one) && (index === batchIndex || !isGiven(one.space)) ? { ...one, space } : one,
  );
  return { ...query, request: { ...request, queries } };
}
