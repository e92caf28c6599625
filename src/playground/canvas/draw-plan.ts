import { type Figure, shiftTo } from '../model/figures.js';
import { drawContour, type Frame } from './frame.js';

/** A path with more waypoints is drawn as a line alone, since the body's outlines and times would hide it. */
const MOST_KEYFRAMES_DRAWN = 12;

/**
 * Draws a body's path, with a faint outline of the body at each waypoint. The chosen body's waypoints show their times.
 */
export function drawPlan(frame: Frame, figure: Figure, isChosen: boolean, isAnnotated: boolean): void {
  const { pen, camera, labels } = frame;
  const { keyframes = [], ink } = figure;
  const points = keyframes.map((keyframe) => camera.toScreen(keyframe));
  pen.line(points, { ink, width: isChosen ? 2 : 1.25, opacity: 0.6 });
  if (!isAnnotated || keyframes.length > MOST_KEYFRAMES_DRAWN) return;
  for (const [index, keyframe] of keyframes.entries()) {
    drawContour(frame, figure, shiftTo(figure, keyframe), { ink, width: 1, opacity: isChosen ? 0.5 : 0.22 });
    if (isChosen) labels.add(`t = ${keyframe.time}`, points[index], ink);
  }
}
