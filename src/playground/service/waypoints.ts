// A slide's answer says where a mover ends, not the way there. The page does no physics, so it asks again:
// a mover at a share of its speed ends where the real one is at that share of the duration.
import type { Slide, SlideRequest } from '../../solver/scene/types.js';
import type { Vector } from '../../solver/types.js';
import type { JsonObject } from '../model/json.js';
import { times, ZERO } from '../model/vector.js';

export interface Waypoint {
  time: number;
  displacement: Vector;
}

/** A mover can bend on a body that it has met before, which `contacts` need not list again. */
const EVEN_SAMPLES = 16;
const MOST_PROBES = 2000;

/** For each mover, in time order. Movers past the budget get none, and are drawn going straight. */
export async function askWaypoints(
  request: SlideRequest,
  slides: readonly Slide[],
  slide: (request: JsonObject) => Promise<readonly Slide[] | undefined>,
): Promise<Waypoint[][]> {
  const { duration } = request;
  const even = Array.from({ length: EVEN_SAMPLES }, (_, index) => (duration * index) / EVEN_SAMPLES);
  const probes: { mover: number; time: number }[] = [];
  for (const [mover, { contacts }] of slides.entries()) {
    const moments = [...new Set([...even, ...contacts.map(({ time }) => time)])].sort((a, b) => a - b);
    if (duration === 0 || probes.length + moments.length > MOST_PROBES) break;
    probes.push(...moments.map((time) => ({ mover, time })));
  }

  const waypoints = slides.map((): Waypoint[] => []);
  if (probes.length === 0) return waypoints;
  const movers = probes.map(({ mover, time }) => ({
    ...request.movers[mover],
    velocity: times(request.movers[mover].velocity ?? ZERO, time / duration),
  }));
  for (const [index, { displacement }] of (await slide({ ...request, movers }))?.entries() ?? [])
    waypoints[probes[index].mover].push({ time: probes[index].time, displacement });
  return waypoints;
}
