import type { Vector } from '../../solver/types.js';
import { boundsOf, type Figure, shifted } from '../model/figures.js';
import { insideOf } from '../model/pole.js';
import { along, distance, length, midway, minus, plus, times, turned, unit, xy } from '../model/vector.js';
import type { Mark } from '../story/story.js';
import { drawContour, type Frame } from './frame.js';
import type { Style } from './pen.js';

const NORMAL_PIXELS = 38;
const IMPULSE_PIXELS = 64;
const LABEL_PIXELS = 15;
const CROSS_PIXELS = 6;
const ARC_STEPS = 16;
const MOST_NORMALS = 100;

/** Whether a mark is drawn under the figures, and not over them. */
export function isBackdrop({ kind }: Mark): boolean {
  return kind === 'ghost' || kind === 'halo' || kind === 'path' || kind === 'beam';
}

/** With many contacts, drops the arrows and shrinks the dots, which would otherwise hide the figures. */
function thinned(marks: readonly Mark[]): readonly Mark[] {
  if (marks.filter(({ kind }) => kind === 'normal').length <= MOST_NORMALS) return marks;
  return marks
    .filter(({ kind }) => kind !== 'normal' && kind !== 'velocity')
    .map((mark) => (mark.kind === 'point' ? { ...mark, small: true } : mark));
}

export function marksAt(marks: readonly Mark[], time: number): readonly Mark[] {
  return thinned(marks.filter(({ during }) => !during || (during[0] <= time && time <= during[1])));
}

function drawLabelledArrow(
  { pen, labels }: Frame,
  from: Vector,
  to: Vector,
  label: string | undefined,
  style: Style,
): void {
  pen.arrow(from, to, style);
  labels.avoid(from, to);
  labels.add(label, to, style.ink);
}

/**
 * Draws an arc with an arrowhead round `center`, in pixels. It spans `sweep` radians, centred on the angle `middle`.
 * Returns its midpoint.
 */
function drawArc(
  { pen, camera, labels }: Frame,
  center: Vector,
  radius: number,
  middle: number,
  sweep: number,
  style: Style,
): Vector {
  const at = (share: number): Vector =>
    plus(center, camera.oriented(turned(xy(radius, 0), middle + (share - 0.5) * sweep)));
  const points = Array.from({ length: ARC_STEPS + 1 }, (_, step) => at(step / ARC_STEPS));
  const tip = points[ARC_STEPS];
  pen.line(points, style);
  pen.arrow(tip, along(tip, unit(minus(tip, points[ARC_STEPS - 1])), 9), style);
  for (const point of points) labels.avoid(point, point);
  return at(0.5);
}

/**
 * Draws the spin before (dashed) and after, as arcs of proportional length. A spoke shows the rotation as time plays.
 */
function drawSpin(frame: Frame, { figure, before, after, label }: Extract<Mark, { kind: 'spin' }>): void {
  const { pen, camera, labels, offsetOf } = frame;
  const { ink, center, radius } = figure;
  const shift = offsetOf(figure);
  const [hub, rim] = [center, plus(center, xy(-radius, 0))].map((point) =>
    camera.toScreen(shifted(figure, shift, point)),
  );
  pen.line([hub, rim], { ink, width: 1.25 });
  const most = Math.max(Math.abs(before), Math.abs(after));
  const arc = (spin: number, gap: number, style: Style): Vector =>
    drawArc(frame, hub, radius * camera.scale + gap, 0.7 * Math.PI, (1.4 * spin) / most, style);
  const earlier = before === 0 ? undefined : arc(before, 9, { ink, dashed: true, opacity: 0.6 });
  labels.add(label, after === 0 ? (earlier ?? hub) : arc(after, 20, { ink, width: 2 }), ink);
}

/** Puts a label above a figure, where it hides neither the figure nor its name. */
function labelBeside({ camera, labels }: Frame, figure: Figure, label: string, ink: Style['ink']): void {
  const { center, size } = boundsOf([figure]);
  labels.add(label, minus(camera.toScreen(center), xy(0, (size.y * camera.scale) / 2 + LABEL_PIXELS)), ink, Infinity);
}

export function drawMark(frame: Frame, mark: Mark): void {
  const { pen, camera, labels } = frame;
  switch (mark.kind) {
    case 'ghost':
      drawContour(
        frame,
        mark.figure,
        mark.offset,
        { ink: mark.figure.ink, width: 1.25, dashed: true, opacity: 0.8, fill: 0.06 },
        mark.margin,
      );
      break;
    case 'halo': {
      const { figure, ink } = mark;
      drawContour(frame, figure, frame.offsetOf(figure), { ink, width: 7, opacity: 0.4 });
      if (mark.label) labelBeside(frame, figure, mark.label, ink);
      break;
    }
    case 'cross': {
      const { figure } = mark;
      const spot = insideOf(figure) ?? (figure.lines ? figure.corners[figure.corners.length >> 1] : figure.center);
      const at = camera.toScreen(shifted(figure, frame.offsetOf(figure), spot));
      const strokes = [xy(1, 1), xy(1, -1)].map((way) => [along(at, way, -CROSS_PIXELS), along(at, way, CROSS_PIXELS)]);
      pen.lines(strokes, { ink: 'paper', width: 5.5 });
      pen.lines(strokes, { ink: 'contact', width: 2.5 });
      for (const [from, to] of strokes) labels.avoid(from, to);
      break;
    }
    case 'spin':
      drawSpin(frame, mark);
      break;
    case 'impulse': {
      const from = camera.toScreen(mark.at);
      const to = along(from, camera.oriented(mark.share), IMPULSE_PIXELS);
      drawLabelledArrow(frame, from, to, mark.label, { ink: 'contact', width: 2.5 });
      break;
    }
    case 'path': {
      const points = mark.points.map((point) => camera.toScreen(point));
      pen.line(points, { ink: mark.ink, width: 1.25, dashed: !mark.faint, opacity: mark.faint ? 0.3 : 0.6 });
      break;
    }
    case 'beam': {
      const from = camera.toScreen(mark.origin);
      const pastTheEdge = distance(from, times(camera.size, 0.5)) + length(camera.size);
      const to = along(from, camera.oriented(unit(mark.direction)), Math.min(mark.length * camera.scale, pastTheEdge));
      pen.line([from, to], { ink: 'b', opacity: 0.7 });
      break;
    }
    case 'span': {
      const [from, to] = [camera.toScreen(mark.from), camera.toScreen(mark.to)];
      pen.line([from, to], { ink: 'contact', width: 2.5 });
      labels.avoid(from, to);
      labels.add(mark.label, midway(from, to), 'contact');
      break;
    }
    case 'point': {
      const at = camera.toScreen(mark.at);
      pen.dot(at, mark.small ? 2.5 : 4, mark.ink);
      labels.avoid(at, at);
      labels.add(mark.label, at, mark.ink);
      break;
    }
    case 'normal': {
      const from = camera.toScreen(mark.at);
      const to = along(from, camera.oriented(mark.direction), NORMAL_PIXELS);
      drawLabelledArrow(frame, from, to, mark.label, { ink: 'normal', width: 2 });
      break;
    }
    case 'velocity': {
      const [from, to] = [camera.toScreen(mark.at), camera.toScreen(along(mark.at, mark.velocity, frame.arrowTime))];
      drawLabelledArrow(frame, from, to, mark.label, { ink: mark.ink, width: 2, opacity: 0.85 });
      break;
    }
  }
}
