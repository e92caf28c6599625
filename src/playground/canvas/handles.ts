import type { Vector } from '../../solver/types.js';
import type { Figure } from '../model/figures.js';
import { asNumber, asVector, type JsonObject, withValue } from '../model/json.js';
import { rectForm } from '../model/outline.js';
import { niceStep, snap } from '../model/rounding.js';
import { along, distance, isZero, minus, times, turned, unit, xy } from '../model/vector.js';
import type { Camera } from './camera.js';

/** A place to take hold of a figure, and what dragging it does. */
export interface Handle {
  figure: Figure;
  kind: 'size' | 'arrow';
  at: Vector;
  dragTo(point: Vector): JsonObject;
}

type Grip = Pick<Handle, 'at' | 'dragTo'>;

/** On a smaller figure, size handles would leave nowhere to move it by. */
const LEAST_SIZED_PIXELS = 22;
const RAY_ARROW_PIXELS = 64;
const STUB_PIXELS = 26;
const ANGLE_STEP = 0.01;

const snapped = ({ x, y }: Vector, step: number): Vector => xy(snap(x, step), snap(y, step));

function rectGrips(
  { source, corners, center, slot }: Figure,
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
  const reach = (asNumber(source.width) ?? 0) / 2 + 16 / camera.scale;
  const turn: Grip = {
    at: along(center, turned(xy(-1, 0), angle), reach),
    dragTo: ({ x, y }) => ({ ...source, angle: snap(Math.atan2(center.y - y, center.x - x), ANGLE_STEP) }),
  };
  return slot.holds === 'shape' ? [size, turn] : [size];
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
  if (figure.kind === 'circle') return [rim(unit(xy(-1, -1)))];
  if (figure.kind === 'rect') return rectGrips(figure, camera, place);
  if (figure.kind === 'polygon') return corners.map((corner, index) => place(`/vertices/${index}`, corner));
  if (corners.length !== 2) return [];
  const ends = [place('/from', corners[0]), place('/to', corners[1])];
  const axis = unit(minus(corners[1], corners[0]));
  return figure.kind === 'capsule' ? [...ends, rim(isZero(axis) ? xy(0, 1) : xy(-axis.y, axis.x))] : ends;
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
  const sizes = isSizable && figure.size * camera.scale >= LEAST_SIZED_PIXELS ? sizeGrips(figure, camera) : [];
  const arrow = isChosen || hasArrow ? arrowGrip(figure, camera, arrowTime) : undefined;
  const handles = sizes.map((grip): Handle => ({ ...grip, figure, kind: 'size' }));
  return arrow ? [...handles, { ...arrow, figure, kind: 'arrow' }] : handles;
}
