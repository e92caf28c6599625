import type { Bounds } from '../model/bounds.js';
import { boundsOf, type Figure } from '../model/figures.js';
import { niceStep } from '../model/rounding.js';
import { along, length, unit } from '../model/vector.js';
import type { Mark, Story } from '../story/story.js';

/** The longest arrow is between this share of the picture and 2.5 times it. */
const LEAST_ARROW_SHARE = 0.11;

function addMark(bounds: Bounds, mark: Mark): void {
  if (mark.kind === 'ghost') bounds.add(mark.figure.corners, mark.figure.radius + (mark.margin ?? 0), mark.offset);
  else if (mark.kind === 'path') bounds.add(mark.points);
  else if (mark.kind === 'beam' && mark.length <= 2 * bounds.longerSide)
    bounds.add([along(mark.origin, unit(mark.direction), mark.length)]);
}

/** What a fit must show, and a round time for arrows that makes them a handy length. */
export function framing(figures: readonly Figure[], story: Story | undefined): { bounds: Bounds; arrowTime: number } {
  const { marks = [], motion } = story ?? {};
  const bounds = boundsOf(figures);
  for (const mark of marks) addMark(bounds, mark);
  if (motion)
    for (const figure of figures) bounds.add(figure.corners, figure.radius, motion.offsetAt(figure, motion.duration));

  // Two shapes that fill the view leave no room to drag them.
  if (!motion && figures.length === 2) bounds.add([{ ...bounds.min }, { ...bounds.max }], bounds.longerSide / 8);

  const fastest = figures.reduce((most, { velocity }) => Math.max(most, length(velocity)), 0);
  const wanted = (LEAST_ARROW_SHARE * bounds.longerSide) / fastest;
  const arrowTime = wanted > 1e-100 && wanted < 1e100 ? niceStep(wanted) : 1;
  for (const { center, velocity } of figures) bounds.add([along(center, velocity, arrowTime)]);
  for (const mark of marks) if (mark.kind === 'velocity') bounds.add([along(mark.at, mark.velocity, arrowTime)]);
  return { bounds, arrowTime };
}
