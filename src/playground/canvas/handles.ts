import type { Vector } from '../../solver/types.js';
import { Bounds } from '../model/bounds.js';
import { rectForm } from '../model/contour.js';
import type { Figure } from '../model/figures.js';
import { asList, asNumber, asVector, type JsonObject, valueAt, withValue } from '../model/json.js';
import { type Placing, toOwnFrame, toWorld } from '../model/plan.js';
import type { VertexList } from '../model/rings.js';
import { decimalSum, niceStep, snap, snappedMove } from '../model/rounding.js';
import { uses } from '../model/routes.js';
import { along, distance, isZero, length, minus, times, turned, unit, xy, ZERO } from '../model/vector.js';
import type { Camera } from './camera.js';

/** A place to take hold of a figure, and what dragging it does. */
export interface Handle {
  figure: Figure;
  isChosen: boolean;
  kind: 'size' | 'arrow' | 'move';
  at: Vector;
  /** Set on a handle that rotates something: the centre of the rotation. */
  pivot?: Vector;
  dragTo(point: Vector): JsonObject;
}

type Grip = Omit<Handle, 'figure' | 'isChosen' | 'kind'> & Partial<Pick<Handle, 'kind'>>;
type Shows = (point: Vector) => boolean;

/** A smaller figure gets no size handles, since they would leave nowhere to grab it. */
const LEAST_SIZED_PIXELS = 22;
const RAY_ARROW_PIXELS = 64;
const STUB_PIXELS = 26;
const ANGLE_STEP = 0.01;
/** In radians. A turn that comes this near a quarter snaps to it, where the service is exact. */
const QUARTER_PULL = 0.05;
const TURN_PIXELS = 16;
/** With more vertices or waypoints of one figure in view, none has a handle until the view is zoomed in. */
const MOST_GRIPS = 300;

const snapped = ({ x, y }: Vector, step: number): Vector => xy(snap(x, step), snap(y, step));

function snappedAngle(angle: number): number {
  const within = Math.atan2(Math.sin(angle), Math.cos(angle));
  const quarter = (Math.round(within / (Math.PI / 2)) * Math.PI) / 2 + 0;
  return Math.abs(within - quarter) <= QUARTER_PULL ? quarter : snap(within, ANGLE_STEP);
}

/** The indexes of the points that get a handle. */
function inView(points: readonly Vector[], shows: Shows): number[] {
  const seen = [...points.keys()].filter((index) => shows(points[index]));
  return seen.length <= MOST_GRIPS ? seen : [];
}

/** The shape with some vertices of one list moved. A GeoJSON position stays an array, and keeps its height. */
function withVertices(
  source: JsonObject,
  { pointer, points }: VertexList,
  placeOf: (index: number) => Vector | false,
): JsonObject {
  const vertices = asList(valueAt(source, pointer)).map((written, index) => {
    const place = placeOf(index);
    if (!place || !Array.isArray(written)) return place || written;
    // On the Earth, a position may be drawn whole turns from its written longitude.
    return [decimalSum(place.x, Math.round(written[0] - points[index].x)), place.y, ...written.slice(2)];
  });
  return withValue(source, pointer, vertices);
}

/**
 * A handle for each vertex. A ring's closing vertex moves with its first. Each ring after the first also gets a handle
 * at its centre, which moves it whole.
 */
function vertexGrips(figure: Figure, step: number, shows: Shows): Grip[] {
  const { source, corners, rings, vertexLists = [{ pointer: '/vertices', points: corners }] } = figure;
  if (inView(corners, shows).length === 0) return [];
  return vertexLists.flatMap((list, place) => {
    const { points } = list;
    const count = points.length - Number(points.length > 2 && distance(points[0], points[points.length - 1]) === 0);
    const grips = inView(points.slice(0, count), shows).map(
      (vertex): Grip => ({
        at: points[vertex],
        dragTo: (point) => withVertices(source, list, (index) => index % count === vertex && snapped(point, step)),
      }),
    );
    if (!rings || place === 0 || grips.length === 0) return grips;
    const { center } = new Bounds().add(points);
    const dragTo = (point: Vector): JsonObject => {
      const { x, y } = snappedMove(points[0], minus(point, center), step);
      return withVertices(source, list, (index) => xy(decimalSum(points[index].x, x), decimalSum(points[index].y, y)));
    };
    return [...grips, { kind: 'move', at: center, dragTo }];
  });
}

/**
 * Two corner handles that move and resize a tile map. A drag inside the chosen map paints tiles, and so can't move it.
 */
function tileGrips({ source, corners }: Figure, { x: columns, y: rows }: Vector, camera: Camera): Grip[] {
  const side = (length: number, count: number): number => {
    const step = niceStep(camera.snapStep / count);
    return Math.max(step, snap(length / count, step));
  };
  const sized = ({ x, y }: Vector): JsonObject => ({
    ...source,
    tileWidth: side(x, columns),
    tileHeight: side(y, rows),
  });
  return [
    { at: corners[0], dragTo: (point) => ({ ...source, ...snapped(point, camera.snapStep) }) },
    { at: corners[2], dragTo: (point) => sized(minus(point, corners[0])) },
  ];
}

function rectGrips(
  { source, corners, center, slot, placing }: Figure,
  camera: Camera,
  place: (pointer: string, at: Vector) => Grip,
): Grip[] {
  const form = rectForm(source);
  if (form === 'corners') return [place('/min', corners[0]), place('/max', corners[2])];
  const sized = (size: Vector): JsonObject => {
    const { x, y } = snapped(size, camera.snapStep);
    return { ...source, width: Math.max(x, 0), height: Math.max(y, 0) };
  };
  if (form === 'origin') return [{ at: corners[2], dragTo: (point) => sized(minus(point, corners[0])) }];

  const angle = asNumber(source.angle) ?? 0;
  const size: Grip = { at: corners[2], dragTo: (point) => sized(times(turned(minus(point, center), -angle), 2)) };
  const reach = (asNumber(source.width) ?? 0) / 2 + TURN_PIXELS / camera.scale;
  const turn: Grip = {
    at: along(center, turned(xy(-1, 0), angle), reach),
    dragTo: ({ x, y }) => ({ ...source, angle: snappedAngle(Math.atan2(center.y - y, center.x - x)) }),
  };
  return slot.holds === 'shape' && !placing ? [size, turn] : [size];
}

function sizeGrips(figure: Figure, camera: Camera, shows: Shows): Grip[] {
  const { source, corners, center, radius } = figure;
  const place = (pointer: string, at: Vector): Grip => ({
    at,
    dragTo: (point) => withValue(source, pointer, snapped(point, camera.snapStep)),
  });
  const rim = (outward: Vector): Grip => ({
    at: along(center, outward, radius),
    dragTo: (point) => ({ ...source, radius: snap(distance(point, center), camera.snapStep) }),
  });
  if (figure.slot.holds === 'body' && !('radius' in figure.slot.fields)) return [];
  // On the Earth a radius is in metres, and not in the chart's degrees.
  if (figure.kind === 'circle') return figure.west === undefined ? [rim(unit(xy(-1, -1)))] : [];
  if (figure.kind === 'rect') return rectGrips(figure, camera, place);
  if (figure.vertexLists || figure.kind === 'polygon') return vertexGrips(figure, camera.snapStep, shows);
  if (figure.grid) return tileGrips(figure, figure.grid.extent, camera);
  if (corners.length !== 2) return [];
  const ends = [place('/from', corners[0]), place('/to', corners[1])];
  const axis = unit(minus(corners[1], corners[0]));
  return figure.kind === 'capsule' ? [...ends, rim(isZero(axis) ? xy(0, 1) : xy(-axis.y, axis.x))] : ends;
}

/**
 * The size handles in world coordinates. A shape with a pose or a path is sized in its own frame, so its handles are
 * converted.
 */
function placedSizeGrips(figure: Figure, camera: Camera): Grip[] {
  const { placing, own, center } = figure;
  if (placing === undefined) return sizeGrips(figure, camera, (point) => camera.shows(point));
  const unplaced = { ...figure, ...own, center: toOwnFrame(placing, center) };
  return sizeGrips(unplaced, camera, (point) => camera.shows(toWorld(placing, point))).map((grip) => ({
    ...grip,
    at: toWorld(placing, grip.at),
    dragTo: (point) => grip.dragTo(toOwnFrame(placing, point)),
  }));
}

/**
 * In an unmirrored frame: the `lever` by which a figure is turned, just clear of it toward +x, and the `hub` to turn it
 * about. The hub is the origin, unless the figure is drawn so far from there that a turn would fling it out of view.
 */
function leverOf({ corners, radius }: Figure, frame: Placing, camera: Camera): { hub: Vector; lever: Vector } {
  const box = new Bounds().add(
    corners.map((corner) => toOwnFrame(frame, corner)),
    radius,
  );
  const hub = length(box.center) > 1.5 * box.longerSide ? box.center : ZERO;
  return { hub, lever: xy(Math.max(box.max.x, hub.x) + TURN_PIXELS / camera.scale, hub.y) };
}

/** A handle that rotates a pose or a waypoint about `hub`. That and `lever` are points of `frame`. */
function turnGrip(frame: Placing, lever: Vector, hub: Vector, turnedTo: (angle: number) => JsonObject): Grip {
  const [pivot, rest] = [toWorld(frame, hub), Math.atan2(lever.y - hub.y, lever.x - hub.x)];
  return {
    at: toWorld(frame, lever),
    pivot,
    dragTo: ({ x, y }) => turnedTo(snappedAngle(Math.atan2(y - pivot.y, x - pivot.x) - rest)),
  };
}

function poseGrip(figure: Figure, placing: Placing, camera: Camera): Grip {
  const frame = { ...placing, mirror: false };
  const { hub, lever } = leverOf(figure, frame, camera);
  return turnGrip(frame, lever, hub, (angle) => {
    // A pose turns a shape about its origin, so to keep any other hub in place it must move the shape too.
    const origin = isZero(hub) ? {} : snapped(minus(toWorld(frame, hub), turned(hub, angle)), camera.snapStep);
    return { ...figure.source, pose: { ...(figure.source.pose as JsonObject), ...origin, angle } };
  });
}

/**
 * The handles of a path's waypoints. Consecutive waypoints at one place are a wait or a turn on the spot, and move
 * together.
 */
function waypointGrips(figure: Figure, isChosen: boolean, camera: Camera): Grip[] {
  const { source, keyframes } = figure;
  if (keyframes === undefined) return [];
  const { lever } = leverOf(figure, keyframes[0], camera);
  const changed = (first: number, last: number, fields: object): JsonObject => ({
    ...source,
    path: asList(source.path).map((waypoint, index) =>
      index >= first && index <= last ? { ...(waypoint as JsonObject), ...fields } : waypoint,
    ),
  });
  return inView(keyframes, (point) => camera.shows(point)).flatMap((index) => {
    const keyframe = keyframes[index];
    const move: Grip = {
      kind: 'move',
      at: keyframe,
      dragTo: (point) => {
        let last = index;
        while (last + 1 < keyframes.length && distance(keyframe, keyframes[last + 1]) === 0) last++;
        return changed(index, last, snapped(point, camera.snapStep));
      },
    };
    const turn = turnGrip(keyframe, lever, ZERO, (angle) => changed(index, index, { angle }));
    const isRepeat = index > 0 && distance(keyframe, keyframes[index - 1]) === 0;
    return [...(isChosen ? [turn] : []), ...(isRepeat ? [] : [move])];
  });
}

/** Where a ray's or a velocity's arrow ends. A velocity's shows the travel in `arrowTime`. */
export function arrowTip({ kind, center, source, velocity }: Figure, camera: Camera, arrowTime: number): Vector {
  if (kind !== 'ray') return along(center, velocity, arrowTime);
  return along(center, unit(asVector(source.direction) ?? xy(1, 0)), RAY_ARROW_PIXELS / camera.scale);
}

function arrowGrip(figure: Figure, camera: Camera, arrowTime: number): Grip | undefined {
  const { center, source, velocity, slot, grid } = figure;
  const at = arrowTip(figure, camera, arrowTime);
  if (figure.kind === 'ray')
    return { at, dragTo: (point) => ({ ...source, direction: snapped(minus(point, center), camera.snapStep) }) };
  // A drag inside a tile map paints it, so a map at rest gets no velocity handle.
  if (!uses(slot, 'velocity') || (grid && isZero(velocity))) return undefined;
  return {
    // A figure at rest has no arrow, so its handle sits a little way from its centre.
    at: isZero(velocity) ? along(center, xy(1, 0), STUB_PIXELS / camera.scale) : at,
    dragTo: (point) => ({
      ...source,
      velocity: snapped(times(minus(point, center), 1 / arrowTime), niceStep(camera.snapStep / arrowTime)),
    }),
  };
}

/**
 * All the handles of a figure. In a list, only the chosen figure has size handles. A figure at rest gets a velocity
 * handle once chosen.
 */
export function handlesOf(figure: Figure, isChosen: boolean, camera: Camera, arrowTime: number): Handle[] {
  const isSizable = isChosen || figure.slot.item === undefined;
  const hasArrow = figure.kind === 'ray' || !isZero(figure.velocity);
  const { size, placing, keyframes } = figure;
  const grips = [
    ...(isSizable && size * camera.scale >= LEAST_SIZED_PIXELS ? placedSizeGrips(figure, camera) : []),
    ...waypointGrips(figure, isChosen, camera),
  ];
  if (isSizable && placing && !keyframes) grips.push(poseGrip(figure, placing, camera));
  const arrow = isChosen || hasArrow ? arrowGrip(figure, camera, arrowTime) : undefined;
  if (arrow) grips.push({ ...arrow, kind: 'arrow' });
  return grips.map((grip) => ({ kind: grip.pivot ? 'move' : 'size', ...grip, figure, isChosen }));
}
