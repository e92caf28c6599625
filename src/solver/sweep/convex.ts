import type { Difference } from '../convex/difference.js';
import type { MovingPair } from '../convex/moving-pair.js';
import type { Convex } from '../shapes/convex.js';
import type { CenteredContact, Sweep } from '../types.js';
import { sweepBoxes } from './aabb.js';
import { withoutCenters } from './answer.js';
import { trustedAxes } from './axes.js';
import { sweepCircles } from './circle-circle.js';
import { sweepHulls, toSweep } from './hulls.js';

export function sweepConvex(pair: MovingPair<Convex>, scratch: Difference): Sweep {
  const quick = pair.margin === 0 ? closedForm(pair) : undefined;
  return quick ? withoutCenters(quick) : toSweep(sweepHulls(pair.a.hull, pair.b.hull, pair, scratch));
}

function closedForm({ a, va, b, vb, maxTime }: MovingPair<Convex>): Sweep<CenteredContact> | undefined {
  if (a.circle && b.circle) return sweepCircles(a.circle, va, b.circle, vb, maxTime);
  if (!a.box || !b.box) return undefined;
  const axes = trustedAxes(a.box, va, b.box, vb);
  return axes && sweepBoxes(a.box, va, b.box, vb, maxTime, axes);
}
