import type { Fit } from '../floating/fit.js';
import { byTieRule, type TouchNormal, touchNormal } from '../floating/touch-normal.js';
import type { PartPair } from '../outline/pair.js';
import type { Vector } from '../types.js';
import { dot, isZero, vector } from '../vector.js';

/**
 * Where thin shapes touch at the displacement `at`, and a normal that agrees with `blocking`. If they block it opposes
 * the unit `heading` most, and otherwise least. `normalOf` gives the normal of two parts by themselves.
 */
export function thinTouch(
  fit: Fit,
  touching: PartPair[],
  at: Vector,
  heading: Vector,
  blocking: boolean,
  normalOf: (parts: PartPair) => Vector,
): { parts: PartPair; normal: Vector } {
  const closing = ({ normal }: Pick<TouchNormal, 'normal'>): number => dot(normal, heading);
  const suits = (touch: Pick<TouchNormal, 'normal'>): boolean =>
    blocking ? closing(touch) > 0 : closing(touch) <= Number.EPSILON || !fit.pair.hasRegion;
  const way = blocking ? -1 : 1;
  const touch = touchNormal(fit, touching, at, (touches) =>
    byTieRule(touches.filter(suits)).sort((p, q) => way * (closing(p) - closing(q))),
  );
  if (touch !== undefined) return touch;
  // A line that glides through a pinch has no side to take a normal from, so it may get its heading or the perpendicular.
  const [parts] = touching;
  const own = { parts, normal: normalOf(parts) };
  if (isZero(heading) || (!blocking && suits(own))) return own;
  return { parts, normal: blocking ? heading : vector(-heading.y, heading.x) };
}
