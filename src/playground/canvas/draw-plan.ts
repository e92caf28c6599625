import { type Figure, shiftTo } from '../model/figures.js';
import { drawOutline, type Frame } from './frame.js';

/** A path with more waypoints is drawn as a line alone, since the body's outlines and times would hide it. */
const MOST_POSED = 12;

/**
 * Draws a body's path, with a faint outline of the body at each waypoint. The chosen body's waypoints show their times.
 */
export function drawPlan(frame: Frame, figure: Figure, isChosen: boolean, isAnnotated: boolean): void {
  const { pen, camera, labels } = frame;
  const { poses = [], ink } = figure;
  const points = poses.map((pose) => camera.toScreen(pose));
  pen.line(points, { ink, width: isChosen ? 2 : 1.25, opacity: 0.6 });
  if (!isAnnotated || poses.length > MOST_POSED) return;
  for (const [index, pose] of poses.entries()) {
    drawOutline(frame, figure, shiftTo(figure, pose), { ink, width: 1, opacity: isChosen ? 0.5 : 0.22 });
    if (isChosen) labels.add(`t = ${pose.time}`, points[index], ink);
  }
}
