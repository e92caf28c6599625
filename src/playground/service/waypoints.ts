// A slide's answer says where a mover ends, not the way there. The page does no physics, so it asks again for where the
// mover is at earlier times, and then for more times wherever the way bends.
import type { Slide, SlideRequest } from '../../solver/scene-types.js';
import type { Vector } from '../../solver/types.js';
import type { JsonObject } from '../model/json.js';
import { mapSize } from '../model/map.js';
import { ownBounds } from '../model/reshape.js';
import { distance, length, minus, times, ZERO } from '../model/vector.js';
import { moversMet, seenBy } from './slide-scenes.js';

/** How far a sliding mover has come at one time. */
export interface Waypoint {
  time: number;
  displacement: Vector;
}

/** A mover's waypoints in time order, from time 0 to its end. */
export interface Way {
  waypoints: Waypoint[];
  /** Whether a bend may lie between two of them, because the page ran out of calls. */
  isRough: boolean;
}

/** A question for the service: where a mover, by its index in the original request, is at a time. */
interface Probe {
  mover: number;
  time: number;
}

type Send = (request: JsonObject) => Promise<readonly Slide[] | undefined>;

/** `contacts` lists a body only once, however often the mover turns on it. So evenly spaced times are asked for too. */
const FEWEST_STEPS = 16;
/** A leg that may hold a bend is cut into this many. */
const PIECES = 4;
/** A bend is found to within this share of the mover's least width. */
const FINENESS = 1 / 32;
const MOST_PROBES = 2000;
const MOST_CALLS = 60;
/** The most bodies to send in all the follow-up calls together, if there are several. */
const MOST_BODIES_SENT = 20_000;

/** With no contact and no floor to follow, a mover goes straight. */
export const mayBend = ({ contacts, ground }: Slide): boolean => contacts.length > 0 || ground !== undefined;

const between = (from: number, to: number, steps: number): number[] =>
  Array.from({ length: steps - 1 }, (_, step) => from + ((to - from) * (step + 1)) / steps);

/** The times to ask for next. A leg that keeps the velocity of a neighbour is straight. Any other may hold a bend. */
function doubtfulTimes(waypoints: readonly Waypoint[], speed: number, tolerance: number): number[] {
  const legs = waypoints.slice(1).map((to, at) => {
    const from = waypoints[at];
    return { from, to, velocity: times(minus(to.displacement, from.displacement), 1 / (to.time - from.time)) };
  });
  return legs.flatMap(({ from, to, velocity }, at) => {
    const isStraight = [legs[at - 1], legs[at + 1]].some(
      (leg) => leg && distance(leg.velocity, velocity) <= 1e-6 * speed,
    );
    return isStraight || speed * (to.time - from.time) <= tolerance ? [] : between(from.time, to.time, PIECES);
  });
}

/** Finds the ways of one request's movers, within one budget of calls. */
class Tracer {
  private readonly request: SlideRequest;
  private readonly slides: readonly Slide[];
  private readonly send: Send;
  private readonly fastestBody: number;
  private calls: number;
  private probes = MOST_PROBES;

  constructor(request: SlideRequest, slides: readonly Slide[], send: Send) {
    this.request = request;
    this.slides = slides;
    this.send = send;
    this.fastestBody = request.bodies.reduce((most, { velocity }) => Math.max(most, length(velocity ?? ZERO)), 0);
    const sent = request.bodies.length + request.movers.length + mapSize(request);
    this.calls = Math.max(1, Math.min(MOST_CALLS, MOST_BODIES_SENT / sent));
  }

  /** The ways of some movers in a scene, if they end where the answer says. The movers pass through each other. */
  async trace(scene: () => SlideRequest, movers: readonly number[]): Promise<Map<number, Way>> {
    const ways = new Map<number, Way>();
    const found = new Map(movers.map((mover): [number, Waypoint[]] => [mover, []]));
    let wanted = movers.map((mover) => this.firstTimes(mover, movers.length).map((time) => ({ mover, time })));
    while (wanted.length > 0) {
      const probes = this.afford(wanted);
      const places = probes.length > 0 ? await this.ask(scene(), probes) : undefined;
      if (places === undefined) break;
      for (const [index, { mover, time }] of probes.entries())
        found.get(mover)?.push({ time, displacement: places[index] });
      wanted = [];
      for (const mover of new Set(probes.map((probe) => probe.mover))) {
        const waypoints = (found.get(mover) ?? []).sort((a, b) => a.time - b.time);
        const [end, tolerance] = [waypoints[waypoints.length - 1], FINENESS * this.widthOf(mover)];
        if (distance(end.displacement, this.slides[mover].displacement) > tolerance) continue;
        const doubtful = doubtfulTimes(waypoints, this.speedOf(mover), tolerance);
        ways.set(mover, { waypoints, isRough: doubtful.length > 0 });
        if (doubtful.length > 0) wanted.push(doubtful.map((time) => ({ mover, time })));
      }
    }
    return ways;
  }

  private widthOf(mover: number): number {
    const shape = this.request.movers[mover];
    const { x, y } = ownBounds({ ...shape }, shape.type).size;
    return Math.min(x, y);
  }

  private speedOf(mover: number): number {
    return length(this.request.movers[mover].velocity ?? ZERO) + this.fastestBody;
  }

  /** The start, the end, each contact, and even steps. Those are about the mover's width long, if the budget allows. */
  private firstTimes(mover: number, crowd: number): number[] {
    const { duration } = this.request;
    const most = this.fastestBody > 0 ? 0 : Math.floor(MOST_PROBES / 4 / crowd);
    const steps = Math.max(
      FEWEST_STEPS,
      Math.min(most, Math.ceil((this.speedOf(mover) * duration) / this.widthOf(mover))),
    );
    const met = this.slides[mover].contacts.map(({ time }) => time);
    const inner = [...between(0, duration, steps), ...met].sort((a, b) => a - b);
    // Between two times that only rounding parts, a leg would have no true velocity.
    const isApart = (time: number, at: number): boolean =>
      Math.min(time - (inner[at - 1] ?? 0), duration - time) > 1e-7 * duration;
    return [0, ...inner.filter(isApart), duration];
  }

  /** Takes the movers' lists of probes out of the budget, in order, for as long as it lasts. */
  private afford(wanted: readonly Probe[][]): Probe[] {
    const taken: Probe[] = [];
    let calls = new Set<number>();
    for (const probes of wanted) {
      const needed = new Set([...calls, ...probes.map((probe) => this.callFor(probe))]);
      if (needed.size > this.calls || taken.length + probes.length > this.probes) break;
      calls = needed;
      taken.push(...probes);
    }
    this.calls -= calls.size;
    this.probes -= taken.length;
    return taken;
  }

  /**
   * The `duration` of the call that answers a probe. At a share of its speed, a mover ends where it would be at that
   * share of the time, so among still bodies one call answers all. Moving bodies can't be slowed for each probe.
   */
  private callFor({ time }: Probe): number {
    return this.fastestBody > 0 ? time : this.request.duration;
  }

  /** The displacement that answers each probe, or undefined if a call fails. */
  private async ask(scene: SlideRequest, probes: readonly Probe[]): Promise<Vector[] | undefined> {
    const places = new Map<Probe, Vector | undefined>();
    const call = async (duration: number): Promise<void> => {
      const own = probes.filter((probe) => this.callFor(probe) === duration);
      const movers = own.map(({ mover, time }) => {
        const { velocity } = scene.movers[mover];
        return { ...scene.movers[mover], velocity: times(velocity ?? ZERO, time === duration ? 1 : time / duration) };
      });
      const slides = await this.send({ ...scene, movers, duration, solidMovers: false });
      for (const [index, probe] of own.entries()) places.set(probe, slides?.[index]?.displacement);
    };
    await Promise.all([...new Set(probes.map((probe) => this.callFor(probe)))].map(call));
    const answers = probes.map((probe) => places.get(probe));
    return answers.every((answer) => answer !== undefined) ? answers : undefined;
  }
}

/** Each mover's way. A mover has none if it goes straight, if it is past the budget of calls, or if a call fails. */
export async function askWays(sent: SlideRequest, slides: readonly Slide[], send: Send): Promise<(Way | undefined)[]> {
  const request = { ...sent, bodies: sent.bodies ?? [] };
  const tracer = new Tracer(request, slides, send);
  const bending = [...slides.keys()].filter((mover) => request.duration > 0 && mayBend(slides[mover]));
  const lone = bending.filter((mover) => moversMet(slides[mover]).size === 0);
  const ways = await tracer.trace(() => request, lone.slice(0, MOST_PROBES / FEWEST_STEPS));
  for (const withAll of request.solidMovers ? [false, true] : []) {
    const left = bending.filter((mover) => !ways.has(mover) && (withAll || moversMet(slides[mover]).size > 0));
    const traced = left
      .slice(0, MOST_CALLS)
      .map((mover) => tracer.trace(() => seenBy(mover, request, slides, withAll), [mover]));
    for (const more of await Promise.all(traced)) for (const [mover, way] of more) ways.set(mover, way);
  }
  return slides.map((_, mover) => ways.get(mover));
}
