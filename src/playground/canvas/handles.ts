import type { Vector } from '../../solver/types.js';
import type { Figure } from '../model/figures.js';
import { asList, asNumber, asVector, type JsonObject, withValue } from '../model/json.js';
import { rectForm } from '../model/outline.js';
import { toOwnFrame, toWorld } from '../model/plan.js';
import { niceStep, snap } from '../model/rounding.js';
import { along, distance, isZero, minus, times, turned, unit, xy } from '../model/vector.js';
import type { Camera } from './camera.js';

/** A place to take hold of a figure, and what dragging it does. */
export interface Handle {
  figure: Figure;
  kind: 'size' | 'arrow' | 'waypoint';
  at: Vector;
  /** Set on a handle that turns something about this place. */
  pivot?: Vector;
  dragTo(point: Vector): JsonObject;
}

type Grip = Pick<Handle, 'at' | 'pivot' | 'dragTo'>;

/** On a smaller figure, size handles would leave nowhere to move it by. */
const LEAST_SIZED_PIXELS = 22;
const RAY_ARROW_PIXELS = 64;
const STUB_PIXELS = 26;
const ANGLE_STEP = 0.01;
const TURN_PIXELS = 16;
/** With more vertices or waypoints of one figure in view, none has a handle until the view is zoomed in. */
const MOST_GRIPS = 300;

const snapped = ({ x, y }: Vector, step: number): Vector => xy(snap(x, step), snap(y, step));

/** The indexes of the points that get a handle. */
function inView(points: readonly Vector[], camera: Camera): number[] {
  const seen = [...points.keys()].filter((index) => camera.shows(points[index]));
  return seen.length <= MOST_GRIPS ? seen : [];
}

/** A closing vertex goes with the first, so that the ring stays closed. */
function ringGrips({ source, lines = [], corners }: Figure, camera: Camera): Grip[] {
  if (inView(corners, camera).length === 0) return [];
  return lines.flatMap((line, ring) => {
    const last = line.length - 2;
    const isRepeated = last > 0 && distance(line[0], line[last]) === 0;
    return inView(line.slice(0, isRepeated ? last : last + 1), camera).map((index) => ({
      at: line[index],
      dragTo: (point: Vector) =>
        (isRepeated && index === 0 ? [0, last] : [index]).reduce(
          (shape, vertex) => withValue(shape, `/rings/${ring}/${vertex}`, snapped(point, camera.snapStep)),
          source,
        ),
    }));
  });
}

/** A drag within chosen tiles paints them, so one corner moves them. The opposite one sizes them. */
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
  { source, corners, center, slot, poses }: Figure,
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
    dragTo: ({ x, y }) => ({ ...source, angle: snap(Math.atan2(center.y - y, center.x - x), ANGLE_STEP) }),
  };
  return slot.holds === 'shape' && !poses ? [size, turn] : [size];
}

function sizeGrips(figure: Figure, camera: Camera): Grip[] {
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
  if (figure.kind === 'circle') return [rim(unit(xy(-1, -1)))];
  if (figure.kind === 'rect') return rectGrips(figure, camera, place);
  if (figure.kind === 'polygon') return corners.map((corner, index) => place(`/vertices/${index}`, corner));
  if (figure.kind === 'chain')
    return inView(corners, camera).map((index) => place(`/vertices/${index}`, corners[index]));
  if (figure.kind === 'region') return ringGrips(figure, camera);
  if (figure.grid) return tileGrips(figure, figure.grid.extent, camera);
  if (corners.length !== 2) return [];
  const ends = [place('/from', corners[0]), place('/to', corners[1])];
  const axis = unit(minus(corners[1], corners[0]));
  return figure.kind === 'capsule' ? [...ends, rim(isZero(axis) ? xy(0, 1) : xy(-axis.y, axis.x))] : ends;
}

/** A body with a path is sized in its own frame. Its waypoints turn it, so a rect needs no handle for that. */
function posedSizeGrips(figure: Figure, camera: Camera): Grip[] {
  const pose = figure.poses?.[0];
  if (pose === undefined) return sizeGrips(figure, camera);
  const own = (point: Vector): Vector => toOwnFrame(pose, point);
  const unposed = { ...figure, corners: figure.corners.map(own), center: own(figure.center) };
  return sizeGrips(unposed, camera).map(({ at, dragTo }) => ({
    at: toWorld(pose, at),
    dragTo: (point) => dragTo(own(point)),
  }));
}

/** Waypoints in a row at one place are a wait or a turn on the spot, and move as one. */
function waypointGrips({ source, poses = [], size }: Figure, isChosen: boolean, camera: Camera): Grip[] {
  const changed = (first: number, last: number, fields: object): JsonObject => ({
    ...source,
    path: asList(source.path).map((waypoint, index) =>
      index >= first && index <= last ? { ...(waypoint as JsonObject), ...fields } : waypoint,
    ),
  });
  return inView(poses, camera).flatMap((index) => {
    const pose = poses[index];
    const move: Grip = {
      at: pose,
      dragTo: (point) => {
        let last = index;
        while (last + 1 < poses.length && distance(pose, poses[last + 1]) === 0) last++;
        return changed(index, last, snapped(point, camera.snapStep));
      },
    };
    const turn: Grip = {
      at: toWorld(pose, xy(size / 2 + TURN_PIXELS / camera.scale, 0)),
      pivot: pose,
      dragTo: ({ x, y }) => changed(index, index, { angle: snap(Math.atan2(y - pose.y, x - pose.x), ANGLE_STEP) }),
    };
    const isRepeat = index > 0 && distance(pose, poses[index - 1]) === 0;
    return [...(isChosen ? [turn] : []), ...(isRepeat ? [] : [move])];
  });
}

/** Where a ray's or a velocity's arrow ends. A velocity's shows the travel in `arrowTime`. */
export function arrowTip({ kind, center, source, velocity }: Figure, camera: Camera, arrowTime: number): Vector {
  if (kind !== 'ray') return along(center, velocity, arrowTime);
  return along(center, unit(asVector(source.direction) ?? xy(1, 0)), RAY_ARROW_PIXELS / camera.scale);
}

function arrowGrip(figure: Figure, camera: Camera, arrowTime: number): Grip | undefined {
  const { kind, center, source, velocity, slot } = figure;
  const at = arrowTip(figure, camera, arrowTime);
  if (kind === 'ray')
    return { at, dragTo: (point) => ({ ...source, direction: snapped(minus(point, center), camera.snapStep) }) };
  if (!slot.extras.includes('velocity')) return undefined;
  return {
    // At rest there is no arrow, so its handle waits a little way off.
    at: isZero(velocity) ? along(center, xy(1, 0), STUB_PIXELS / camera.scale) : at,
    dragTo: (point) => ({
      ...source,
      velocity: snapped(times(minus(point, center), 1 / arrowTime), niceStep(camera.snapStep / arrowTime)),
    }),
  };
}

/** In a scene only the chosen figure has size handles. A figure at rest gets an arrow's handle once chosen. */
export function handlesOf(figure: Figure, isChosen: boolean, camera: Camera, arrowTime: number): Handle[] {
  const isSizable = isChosen || figure.slot.item === undefined;
  const hasArrow = figure.kind === 'ray' || !isZero(figure.velocity);
  const sizes = isSizable && figure.size * camera.scale >= LEAST_SIZED_PIXELS ? posedSizeGrips(figure, camera) : [];
  const arrow = isChosen || hasArrow ? arrowGrip(figure, camera, arrowTime) : undefined;
  const as = (kind: Handle['kind'], grips: Grip[]): Handle[] => grips.map((grip) => ({ ...grip, figure, kind }));
  return [
    ...as('size', sizes),
    ...as('waypoint', waypointGrips(figure, isChosen, camera)),
    ...as('arrow', arrow ? [arrow] : []),
  ];
}
