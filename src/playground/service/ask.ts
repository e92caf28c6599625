import type { Slide, SlideRequest } from '../../solver/scene-types.js';
import type { Sweep } from '../../solver/types.js';
import type { JsonObject } from '../model/json.js';
import { pathOf, type Query } from '../model/query.js';
import { type Outcome, post } from './client.js';
import { askGap, type Gap } from './gap.js';
import { askWays, type Way } from './waypoints.js';

/** The outcome of a query, with what follow-up calls found out for drawing it. */
export interface Reply extends Outcome {
  query: Query;
  /** For a slide, the way that each mover went, where that is known. */
  ways?: (Way | undefined)[];
  /** For a sweep that misses, the points at which the shapes come closest. */
  gap?: Gap;
  /** Whether follow-up calls are still under way. */
  isDrawing?: boolean;
}

type Call = (path: string, request: JsonObject) => Promise<Outcome>;

/** How long an answer waits for its follow-up calls. Were it shown at once, the picture would flicker in a drag. */
const DRAWING_MS = 300;

function slidesOf({ body, refusal }: Outcome): Slide[] | undefined {
  const movers = refusal ? undefined : (body as { movers?: Slide[] }).movers;
  return Array.isArray(movers) ? movers : undefined;
}

async function followUp(query: Query, outcome: Outcome, call: Call): Promise<Pick<Reply, 'ways' | 'gap'>> {
  if (query.route.mode === 'sweep' && !outcome.refusal)
    return { gap: await askGap(query, outcome.body as Sweep, call) };
  const slides = query.route.path === '/scene/slide' && slidesOf(outcome);
  if (!slides) return {};
  // The service has taken the request, so it has this type.
  const request = query.request as unknown as SlideRequest;
  return { ways: await askWays(request, slides, (probe) => call(pathOf(query), probe).then(slidesOf)) };
}

/** Sends a query. If the follow-up calls are slow, `early` is first given the answer without them. */
export async function ask(
  query: Query,
  key: string,
  signal: AbortSignal,
  early?: (reply: Reply) => void,
): Promise<Reply> {
  const call: Call = (path, request) => post(path, request, key, signal);
  const reply = { ...(await call(pathOf(query), query.request)), query };
  const timer = setTimeout(() => early?.({ ...reply, isDrawing: true }), DRAWING_MS);
  // A proxy may send JSON of its own, from which nothing can be drawn.
  const details = await followUp(query, reply, call).catch(() => ({}));
  clearTimeout(timer);
  return { ...reply, ...details };
}
