import type { Bounds } from '../model/bounds.js';
import { boundsOf, type Figure } from '../model/figures.js';
import { niceStep } from '../model/rounding.js';
import { along, length, unit } from '../model/vector.js';
import type { Story } from '../story/story.js';

/** The longest velocity arrow is from 1 to 2.5 times this fraction of the picture's size. */
const LEAST_ARROW_SHARE = 0.11;
/** If showing the figures' travel would zoom out by more than this factor, the travel is left out of the frame. */
const MOST_SHRINKING = 30;

/** The bounding box of the figures and their contact points. */
function essentials(figures: readonly Figure[], story: Story | undefined): Bounds {
  const bounds = boundsOf(figures);
  for (const mark of story?.marks ?? []) if (mark.kind === 'point') bounds.add([mark.at]);
  return bounds;
}

function withTravel(start: Bounds, figures: readonly Figure[], { marks, motion }: Story): Bounds {
  const bounds = start.grown(0);
  for (const mark of marks) {
    if (mark.kind === 'ghost') bounds.add(mark.figure.corners, mark.figure.radius + (mark.margin ?? 0), mark.offset);
    else if (mark.kind === 'path') bounds.add(mark.points);
    else if (mark.kind === 'beam' && mark.length <= 2 * start.longerSide)
      bounds.add([along(mark.origin, unit(mark.direction), mark.length)]);
  }
  if (motion)
    for (const figure of figures) bounds.add(figure.corners, figure.radius, motion.offsetAt(figure, motion.duration));
  return start.longerSide === 0 || bounds.longerSide <= MOST_SHRINKING * start.longerSide ? bounds : start;
}

/** The box that a fit must show, and a round `arrowTime` that gives velocity arrows a convenient length. */
export function framing(figures: readonly Figure[], story: Story | undefined): { bounds: Bounds; arrowTime: number } {
  let bounds = essentials(figures, story);
  if (story) bounds = withTravel(bounds, figures, story);
  // Two shapes that fill the view leave no room to drag them.
  if (!story?.motion && figures.length === 2) bounds = bounds.grown(bounds.longerSide / 8);

  const fastest = figures.reduce((most, { velocity }) => Math.max(most, length(velocity)), 0);
  const wanted = (LEAST_ARROW_SHARE * bounds.longerSide) / fastest;
  const arrowTime = wanted > 1e-100 && wanted < 1e100 ? niceStep(wanted) : 1;
  for (const { center, velocity } of figures) bounds.add([along(center, velocity, arrowTime)]);
  for (const mark of story?.marks ?? [])
    if (mark.kind === 'velocity') bounds.add([along(mark.at, mark.velocity, arrowTime)]);
  return { bounds, arrowTime };
}
