// A slide's answer says where a mover ends, not the way there. The page does no physics, so it asks again for
// where the mover is at earlier times.
import type { Slide, SlideRequest } from '../../solver/scene-types.js';
import type { Vector } from '../../solver/types.js';
import type { JsonObject } from '../model/json.js';
import { mapSize } from '../model/map.js';
import { moved } from '../model/reshape.js';
import { isZero, times, ZERO } from '../model/vector.js';

/** How far a sliding mover has come at one time. */
export interface Waypoint {
  time: number;
  displacement: Vector;
}

/** A question for the service: where a mover, by its index in the original request, is at a time. */
interface Probe {
  mover: number;
  time: number;
}

/** A follow-up request, with the probe that each of its movers answers. */
interface Call {
  request: JsonObject;
  probes: Probe[];
}

/**
 * Evenly spaced times are sampled too, since a mover can turn on a body that it has met before, which `contacts` lists
 * only once.
 */
const EVEN_SAMPLES = 16;
const MOST_PROBES = 2000;
const MOST_CALLS = 60;
/** The most bodies to send in all the follow-up calls together, if there are several. */
const MOST_BODIES_SENT = 20_000;

function momentsOf(slides: readonly Slide[], duration: number): number[] {
  const even = Array.from({ length: EVEN_SAMPLES }, (_, index) => (duration * index) / EVEN_SAMPLES);
  const met = slides.flatMap(({ contacts }) => contacts.map(({ time }) => time));
  return [...new Set([...even, ...met])].sort((a, b) => a - b);
}

/**
 * One call that probes every time, for still bodies. At a fraction of its speed, a mover ends where it would be at that
 * fraction of the time.
 */
function slowed(request: SlideRequest, slides: readonly Slide[], group: readonly number[]): Call {
  const probes: Probe[] = [];
  for (const mover of group) {
    const moments = momentsOf([slides[mover]], request.duration);
    if (probes.length + moments.length > MOST_PROBES) break;
    probes.push(...moments.map((time) => ({ mover, time })));
  }
  const movers = probes.map(({ mover, time }) => ({
    ...request.movers[mover],
    velocity: times(request.movers[mover].velocity ?? ZERO, time / request.duration),
  }));
  return { request: { ...request, movers }, probes };
}

/**
 * One call for each time, with a shorter `duration`. Moving bodies need this, since they can't be slowed for each
 * probe.
 */
function cutShort(request: SlideRequest, slides: readonly Slide[], group: readonly number[]): Call[] {
  const movers = group.map((mover) => request.movers[mover]);
  const own = group.map((mover) => slides[mover]);
  return momentsOf(own, request.duration)
    .slice(0, MOST_CALLS + 1)
    .map((time) => ({
      request: { ...request, movers, duration: time },
      probes: group.map((mover) => ({ mover, time })),
    }));
}

/**
 * The request as one solid mover sees it, with the other movers as plain bodies: earlier ones where they ended, and
 * later ones where they start.
 */
function seenBy(mover: number, request: SlideRequest, slides: readonly Slide[]): SlideRequest {
  const others = request.movers.flatMap(({ velocity, character, ignore, ...shape }, index) => {
    if (index === mover) return [];
    return index < mover ? (moved(shape, slides[index].displacement) as typeof shape) : shape;
  });
  return { ...request, bodies: [...request.bodies, ...others], solidMovers: false };
}

function plan(request: SlideRequest, slides: readonly Slide[]): Call[] {
  const { bodies, movers, solidMovers } = request;
  const callsFor = bodies.some(({ velocity }) => !isZero(velocity ?? ZERO)) ? cutShort : slowed;
  const sent = bodies.length + movers.length + mapSize(request);
  const budget = Math.max(1, Math.min(MOST_CALLS, MOST_BODIES_SENT / sent));
  const all = [...movers.keys()];
  const calls: Call[] = [];
  for (const group of solidMovers ? all.map((mover) => [mover]) : [all]) {
    const wanted = [callsFor(solidMovers ? seenBy(group[0], request, slides) : request, slides, group)].flat();
    if (calls.length + wanted.length > budget) break;
    calls.push(...wanted);
  }
  return calls.filter(({ probes }) => probes.length > 0);
}

/**
 * Each mover's waypoints, in time order. Movers past the budget of calls get none, and if any call fails, no mover
 * does.
 */
export async function askWaypoints(
  request: SlideRequest,
  slides: readonly Slide[],
  slide: (request: JsonObject) => Promise<readonly Slide[] | undefined>,
): Promise<Waypoint[][]> {
  const waypoints = slides.map((): Waypoint[] => []);
  const calls = request.duration > 0 ? plan({ ...request, bodies: request.bodies ?? [] }, slides) : [];
  const answers = await Promise.all(calls.map((call) => slide(call.request)));
  if (!answers.every((answer) => answer !== undefined)) return waypoints;
  for (const [call, { probes }] of calls.entries())
    for (const [index, { mover, time }] of probes.entries())
      waypoints[mover].push({ time, displacement: answers[call][index].displacement });
  return waypoints;
}
