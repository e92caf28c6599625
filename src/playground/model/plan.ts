// Where a `pose` puts a shape, and where a body with a `path` is at each time.
import type { Vector } from '../../solver/types.js';
import { asList, asNumber, asVector, isObject } from './json.js';
import { along, minus, plus, turned } from './vector.js';

/** A rigid transform: it may mirror a shape's x, then turns it about the origin of its own frame, and moves it. */
export interface Placing extends Vector {
  angle: number;
  mirror?: boolean;
}

/** Where a body with a `path` is at one time. */
export interface Keyframe extends Placing {
  time: number;
  /** In radians, and unwrapped: from one waypoint to the next it changes by the turn that the body makes. */
  angle: number;
}

/** In radians. A turn this close to π goes the way that it is written, as in the service. */
const HALF_TURN_SLACK = 1e-4;

function turnBetween(from: number, to: number): number {
  const written = to - from;
  const shorter = written - 2 * Math.PI * Math.round(written / (2 * Math.PI));
  const isHalf = Math.PI - Math.abs(shorter) <= HALF_TURN_SLACK;
  return isHalf && shorter * written < 0 ? shorter + 2 * Math.PI * Math.sign(written) : shorter;
}

/** The keyframes of a `path`, up to the first waypoint that is too malformed to draw. */
export function readKeyframes(path: unknown): Keyframe[] {
  const keyframes: Keyframe[] = [];
  let written = 0;
  for (const waypoint of asList(path)) {
    const place = asVector(waypoint);
    if (!place || !isObject(waypoint)) break;
    const last = keyframes.at(-1);
    const angle = asNumber(waypoint.angle) ?? written;
    const time = asNumber(waypoint.time) ?? last?.time ?? 0;
    keyframes.push({ ...place, time, angle: last ? last.angle + turnBetween(written, angle) : angle });
    written = angle;
  }
  return keyframes;
}

/** Interpolates the keyframes at a time. Before the first or after the last, the body waits there. */
export function keyframeAt(keyframes: readonly Keyframe[], time: number): Keyframe {
  const next = keyframes.findIndex((keyframe) => keyframe.time > time);
  if (next <= 0) return keyframes[next === 0 ? 0 : keyframes.length - 1];
  const [from, to] = [keyframes[next - 1], keyframes[next]];
  const share = (time - from.time) / (to.time - from.time);
  return { ...along(from, minus(to, from), share), time, angle: from.angle + share * (to.angle - from.angle) };
}

const mirrored = ({ mirror }: Placing, point: Vector): Vector => (mirror ? { x: -point.x, y: point.y } : point);

export const toWorld = (placing: Placing, point: Vector): Vector =>
  plus(placing, turned(mirrored(placing, point), placing.angle));
export const toOwnFrame = (placing: Placing, point: Vector): Vector =>
  mirrored(placing, turned(minus(point, placing), -placing.angle));

/** The transform that applies a shape's `pose`, and then its first waypoint. Undefined if it has neither. */
export function readPlacing(pose: unknown, waypoint: Keyframe | undefined): Placing | undefined {
  if (!isObject(pose)) return waypoint;
  const [x, y, angle] = [pose.x, pose.y, pose.angle].map((part) => asNumber(part) ?? 0);
  const placing = waypoint ? { ...toWorld(waypoint, { x, y }), angle: waypoint.angle + angle } : { x, y, angle };
  return pose.mirror === true ? { ...placing, mirror: true } : placing;
}
