import type { Vector } from '../../solver/types.js';
import type { Contour } from '../model/contour.js';
import { type Figure, type Shift, shifted } from '../model/figures.js';
import { plus } from '../model/vector.js';
import type { Camera } from './camera.js';
import type { Labels } from './labels.js';
import type { Pen, Style } from './pen.js';

/** Everything that the drawing functions need for one repaint of the canvas. */
export interface Frame {
  pen: Pen;
  camera: Camera;
  labels: Labels;
  /** A velocity's arrow shows the travel in this time. */
  arrowTime: number;
  /** Notes for the corner of the picture. */
  captions: string[];
  offsetOf(figure: Figure): Shift;
}

const LEAST_SEEN_PIXELS = 5;
const LONGEST_DASHED_PIXELS = 4000;

/** More corners than this are too many to dash or to halo quickly. */
const MOST_STYLED_CORNERS = 5000;

/** Whether any of a figure may be in view. It tests the circle round the figure's box, which holds at any rotation. */
export function isSeen({ pen, camera }: Frame, figure: Figure, offset: Vector, margin = 0): boolean {
  const { isInverted, center, size } = figure;
  const reach = (Math.SQRT1_2 * size + margin) * camera.scale + LEAST_SEEN_PIXELS;
  return isInverted || pen.sees(camera.toScreen(plus(center, offset)), reach);
}

/** Draws a region, tiles, a chain or GeoJSON. A radius or a margin is drawn as a band along the lines. */
function drawLines(pen: Pen, contour: Partial<Contour>, radius: number, style: Style): void {
  const { lines = [], dots = [], rings, isInverted, stretch } = contour;
  const isPlain = lines.reduce((sum, line) => sum + line.length, dots.length) > MOST_STYLED_CORNERS;
  if (isPlain && style.fill === undefined) return;
  if (rings) pen.fillRings(rings, isInverted === true, style);
  if (radius > 0 && style.fill)
    pen.lines(lines, { ink: style.ink, width: 2 * radius, opacity: 1.5 * style.fill }, stretch);
  pen.lines(lines, isPlain ? { ...style, width: 1, dashed: false } : style);
  for (const dot of dots)
    if (2 * radius < LEAST_SEEN_PIXELS) drawSpot(pen, dot, style);
    else if (pen.sees(dot, radius)) pen.outline([dot], radius, style);
}

/** Draws something that is too small to see at its own size. */
function drawSpot(pen: Pen, at: Vector, style: Style): void {
  if (pen.sees(at, LEAST_SEEN_PIXELS))
    pen.outline([at], LEAST_SEEN_PIXELS / 2, { ...style, dashed: false, fill: style.dashed ? undefined : 1 });
}

export function drawContour(frame: Frame, figure: Figure, offset: Shift, style: Style, margin = 0): void {
  const { pen, camera } = frame;
  const pixels = (figure.size + 2 * margin) * camera.scale;
  const center = camera.toScreen(plus(figure.center, offset));
  if (!isSeen(frame, figure, offset, margin)) return;
  if (pixels < LEAST_SEEN_PIXELS) {
    drawSpot(pen, center, style);
    return;
  }
  const onScreen = (points: readonly Vector[]): Vector[] =>
    points.map((point) => camera.toScreen(shifted(figure, offset, point)));
  const radius = (figure.radius + margin) * camera.scale;
  if (figure.lines) {
    const { lines, rings, dots = [], isInverted, stretch } = figure;
    const contour = { lines: lines.map(onScreen), rings: rings?.map(onScreen), dots: onScreen(dots) };
    drawLines(pen, { ...contour, isInverted, stretch }, radius, style);
    return;
  }
  const corners = onScreen(figure.corners);
  if (corners.length === 2 && radius === 0) pen.line(corners, { ...style, width: 1.5 * (style.width ?? 1.5) });
  else pen.outline(corners, radius, { ...style, dashed: style.dashed && pixels < LONGEST_DASHED_PIXELS });
}
