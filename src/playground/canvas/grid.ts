import { decimalSum, niceStep, snap } from '../model/rounding.js';
import { xy, ZERO } from '../model/vector.js';
import { num, type Unit } from '../text/format.js';
import type { Camera } from './camera.js';
import type { Pen } from './pen.js';

const LEAST_SPACING = 52;
const MOST_LINES = 200;
/** The wide steps for degrees. They divide 90, so that the poles and the antimeridian have lines. */
const DEGREE_STEPS = [15, 30, 45, 90];

function multiples(step: number, from: number, to: number): number[] {
  const first = Math.ceil(Math.min(from, to) / step);
  const length = Math.min(Math.floor(Math.max(from, to) / step) - first + 1, MOST_LINES);
  return Array.from({ length }, (_, index) => snap((first + index) * step, step));
}

/**
 * Draws the grid. Its numbers run along the canvas's edges, so that they show wherever the axes are. On the Earth they
 * are degrees, whatever the `unit` of lengths.
 */
export function drawGrid(pen: Pen, camera: Camera, unit: Unit, isOnEarth: boolean): void {
  const { size } = camera;
  const least = LEAST_SPACING / camera.scale;
  const step = (isOnEarth && least > 10 && DEGREE_STEPS.find((wide) => wide >= least)) || niceStep(least);
  const [topLeft, bottomRight] = [camera.toWorld(ZERO), camera.toWorld(size)];
  const columns = multiples(step, topLeft.x, bottomRight.x).map((value) => ({
    value,
    at: camera.toScreen(xy(value, 0)).x,
  }));
  const rows = multiples(step, topLeft.y, bottomRight.y)
    .filter((value) => !isOnEarth || Math.abs(value) <= 90)
    .map((value) => ({ value, at: camera.toScreen(xy(0, value)).y }));

  const crisp = (pixel: number): number => Math.floor(pixel) + 0.5;
  for (const { value, at } of columns)
    pen.line([xy(crisp(at), 0), xy(crisp(at), size.y)], { ink: value ? 'grid' : 'axis', width: 1 });
  for (const { value, at } of rows)
    pen.line([xy(0, crisp(at)), xy(size.x, crisp(at))], { ink: value ? 'grid' : 'axis', width: 1 });

  pen.context.font = '11px system-ui, sans-serif';
  const [xName, yName] = isOnEarth ? ['longitude', 'latitude'] : [`x (${unit})`, `y (${unit})`];
  const label = (value: number): string => num(value, 15) + (isOnEarth ? '°' : '');
  const freeTo = size.x - pen.context.measureText(`${xName} →`).width - 16;
  let freeFrom = 28;
  for (const { value, at } of columns) {
    const text = label(isOnEarth && Math.abs(value) > 180 ? decimalSum(value, -360 * Math.round(value / 360)) : value);
    const half = pen.context.measureText(text).width / 2;
    if (at - half < freeFrom || at + half > freeTo) continue;
    pen.text(text, xy(at, size.y - 11), 'label');
    freeFrom = at + half + 10;
  }
  for (const { value, at } of rows) if (at > 30 && at < size.y - 24) pen.text(label(value), xy(7, at), 'label', 'left');
  pen.text(`${xName} →`, xy(size.x - 7, size.y - 11), 'label', 'right');
  pen.text(`${yName} ${camera.yUp ? '↑' : '↓'}`, xy(7, 13), 'label', 'left');
}
