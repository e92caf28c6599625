import type { Slide, SlideRequest } from '../../solver/scene-types.js';
import type { Sweep } from '../../solver/types.js';
import type { JsonObject } from '../model/json.js';
import { pathOf, type Query } from '../model/query.js';
import { type Outcome, post } from './client.js';
import { askGap, type Gap } from './gap.js';
import { askWaypoints, type Waypoint } from './waypoints.js';

/** The outcome of a query, with what follow-up calls found out for drawing it. */
export interface Reply extends Outcome {
  query: Query;
  /** For a slide, the route that each mover took. */
  waypoints?: Waypoint[][];
  /** For a sweep that misses, the points at which the shapes come closest. */
  gap?: Gap;
}

function slidesOf({ body, refusal }: Outcome): Slide[] | undefined {
  return refusal ? undefined : (body as { movers: Slide[] }).movers;
}

export async function ask(query: Query, key: string, signal: AbortSignal): Promise<Reply> {
  const call = (path: string, request: JsonObject): Promise<Outcome> => post(path, request, key, signal);
  const send = (request: JsonObject): Promise<Outcome> => call(pathOf(query), request);
  const outcome = await send(query.request);
  if (query.route.mode === 'sweep' && !outcome.refusal)
    return { ...outcome, query, gap: await askGap(query, outcome.body as Sweep, call) };
  const slides = query.route.path === '/scene/slide' && slidesOf(outcome);
  if (!slides) return { ...outcome, query };
  // The service has taken the request, so it has this type.
  const request = query.request as unknown as SlideRequest;
  return { ...outcome, query, waypoints: await askWaypoints(request, slides, (probe) => send(probe).then(slidesOf)) };
}
