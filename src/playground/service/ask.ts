import type { Slide, SlideRequest } from '../../solver/scene/types.js';
import type { JsonObject } from '../model/json.js';
import { pathOf, type Query } from '../model/query.js';
import { type Outcome, post } from './client.js';
import { askWaypoints, type Waypoint } from './waypoints.js';

export interface Reply extends Outcome {
  query: Query;
  /** On a slide, the way that each mover took. */
  waypoints?: Waypoint[][];
}

function slidesOf({ body, refusal }: Outcome): Slide[] | undefined {
  return refusal ? undefined : (body as { movers: Slide[] }).movers;
}

export async function ask(query: Query, key: string, signal: AbortSignal): Promise<Reply> {
  const send = (request: JsonObject): Promise<Outcome> => post(pathOf(query), request, key, signal);
  const outcome = await send(query.request);
  const slides = query.route.path === '/scene/slide' && slidesOf(outcome);
  if (!slides) return { ...outcome, query };
  // The service has taken the request, so it has this type.
  const request = query.request as unknown as SlideRequest;
  return { ...outcome, query, waypoints: await askWaypoints(request, slides, (probe) => send(probe).then(slidesOf)) };
}
