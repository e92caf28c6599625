import { asList, isObject, type JsonObject } from './json.js';
import type { Route } from './routes.js';

/** A call to the service. A request with `queries` goes to the route's batch twin. */
export interface Query {
  route: Route;
  request: JsonObject;
}

export function isBatch({ route, request }: Query): boolean {
  return route.hasBatch && Array.isArray(request.queries);
}

export function pathOf(query: Query): string {
  return query.route.path + (isBatch(query) ? '/batch' : '');
}

/** The part of a request that is drawn: all of it, or one query of a batch. */
export interface Part extends Query {
  pointer: string;
}

export function partOf(query: Query, batchIndex: number): Part {
  if (!isBatch(query)) return { ...query, pointer: '' };
  const request = asList(query.request.queries)[batchIndex];
  return { route: query.route, request: isObject(request) ? request : {}, pointer: `/queries/${batchIndex}` };
}
