// Whether a request has the fields that a route takes. Only the service judges their values.
import { asVector, isGiven, isObject, type JsonObject } from './json.js';
import { isBatch, type Query } from './query.js';
import { ROUTES } from './routes.js';
import type { Spec, Specs } from './spec.js';
import { GEOMETRY } from './specs.generated.js';

/**
 * Whether an object has all the required fields but `mayLack`, and no unknown ones. The service refuses an unknown
 * field even if it is `null`.
 */
function hasFields(object: JsonObject, specs: Specs, mayLack?: string): boolean {
  return (
    Object.keys(object).every((key) => Object.hasOwn(specs, key)) &&
    Object.entries(specs).every(([key, spec]) =>
      // A GeoJSON geometry is required, but may be `null`.
      isGiven(object[key]) || (spec.type === 'json' && key in object)
        ? matches(object[key], spec)
        : !spec.required || key === mayLack,
    )
  );
}

function matches(value: unknown, { type, choices, items, fields = {}, kinds }: Spec): boolean {
  if (choices) return choices.includes(value as string);
  if (items) return Array.isArray(value) && value.every((item) => matches(item, items));
  if (type === 'vector') return asVector(value) !== undefined;
  if (type === 'id' || type === 'json') return true;
  if (!isObject(value)) return typeof value === type;
  const kind = kinds?.find((known) => known === value.type);
  if (kinds) return kind !== undefined && hasFields(value, { ...GEOMETRY[kind], ...fields });
  return type === 'object' && hasFields(value, fields);
}

export function fits(query: Query): boolean {
  const { route, request } = query;
  const fitsOne = (one: unknown): boolean =>
    isObject(one) && hasFields(one, route.fields, isGiven(one.map) ? route.mapped?.key : undefined);
  return isBatch(query) ? (request.queries as unknown[]).every(fitsOne) : fitsOne(request);
}

/**
 * The routes to offer for a refused request: those that would take it unchanged. There are none if it already fits its
 * route.
 */
export function betterQueries(query: Query): Query[] {
  const { route, request, strayPath } = query;
  if (strayPath === undefined && fits(query)) return [];
  const fitting = ROUTES.map((other) => ({ route: other, request })).filter(fits);
  return strayPath && fitting.length === 0 ? [{ route, request }] : fitting;
}
