import { asList, isObject, type JsonObject } from './json.js';
import type { Route } from './routes.js';

/** A call to the service. A request with `queries` goes to the route's batch twin. */
export interface Query {
  route: Route;
  request: JsonObject;
  /** The path that a pasted command or a link gave, if it is not the route's own. The request is still sent there. */
  strayPath?: string;
}

export function isBatch({ route, request }: Query): boolean {
  return route.hasBatch && Array.isArray(request.queries);
}

function properPath(query: Query): string {
  return query.route.path + (isBatch(query) ? '/batch' : '');
}

export function pathOf(query: Query): string {
  return query.strayPath ?? properPath(query);
}

/**
 * The query as sent to `path`. Any `..` is resolved, so that no link or paste can send a call, with its API key,
 * outside the service.
 */
export function sentTo(query: Query, path: string): Query {
  const { pathname } = new URL(`http://service/${path.replace(/^\//, '')}`);
  return pathname === properPath(query) ? query : { ...query, strayPath: pathname };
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
