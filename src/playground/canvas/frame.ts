import type { Vector } from '../../solver/types.js';
import type { Figure } from '../model/figures.js';
import { plus } from '../model/vector.js';
import type { Camera } from './camera.js';
import type { Labels } from './labels.js';
import type { Pen, Style } from './pen.js';

/** What one painting of the canvas works with. */
export interface Frame {
  pen: Pen;
  camera: Camera;
  labels: Labels;
  /** A velocity's arrow shows the travel in this time. */
  arrowTime: number;
}

const LEAST_SEEN_PIXELS = 5;
const LONGEST_DASHED_PIXELS = 4000;

export function drawOutline({ pen, camera }: Frame, figure: Figure, offset: Vector, style: Style, margin = 0): void {
  const pixels = (figure.size + 2 * margin) * camera.scale;
  const center = camera.toScreen(plus(figure.center, offset));
  if (!pen.sees(center, pixels / 2 + LEAST_SEEN_PIXELS)) return;
  if (pixels < LEAST_SEEN_PIXELS) {
    pen.outline([center], LEAST_SEEN_PIXELS / 2, { ...style, dashed: false, fill: style.dashed ? undefined : 1 });
    return;
  }
  const corners = figure.corners.map((corner) => camera.toScreen(plus(corner, offset)));
  const radius = (figure.radius + margin) * camera.scale;
  if (corners.length === 2 && radius === 0) pen.line(corners, { ...style, width: 1.5 * (style.width ?? 1.5) });
  else pen.outline(corners, radius, { ...style, dashed: style.dashed && pixels < LONGEST_DASHED_PIXELS });
}
