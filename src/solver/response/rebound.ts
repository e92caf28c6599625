import type { Difference } from '../convex/difference.js';
import { TINY } from '../numeric/bounds.js';
import { shiftDecimal } from '../numeric/decimal.js';
import type { Vector } from '../types.js';
import { isZero, moved } from '../vector.js';
import { type Bounce, bounce, IMMOVABLE } from './bounce.js';
import { closingSpeed, type Impact, withoutResidualClosing } from './impact.js';
/** Two colliding bodies with no spin or friction. */
export interface Particles {
  va: Vector;
  vb: Vector;
  massA: number;
  massB: number;
  restitution: number;
}

/** The bodies' velocities after an impact whose normal runs along the line from `from` to `to`. */
export function rebound(
  { va, vb, massA, massB, restitution }: Particles,
  impact: Impact | null,
  from: Vector,
  to: Vector,
  scratch: Difference,
): { afterA: Vector; afterB: Vector; impulse: number } {
  if (!impact?.blocking) return { afterA: va, afterB: vb, impulse: 0 };
  const { normal } = impact;
  const speed = closingSpeed(va, vb, normal);
  const result = (Math.min(massA, massB) < TINY ? bounceFeathers : bounce)(massA, massB, speed, restitution);
  let afterA = moved(va, normal, -result.changeA);
  let afterB = moved(vb, normal, result.changeB);
  if (restitution === 0) {
    if (massB <= massA) afterB = withoutResidualClosing(from, to, afterA, afterB, scratch);
    else afterA = withoutResidualClosing(to, from, afterB, afterA, scratch);
  }
  return { afterA, afterB, impulse: Math.max(result.impulse, Number.MIN_VALUE) };
}

/**
 * Like `bounce`, for tiny masses. A subnormal double is far from its decimal, so the masses are scaled by 1e100 first.
 */
function bounceFeathers(massA: number, massB: number, speed: number, restitution: number): Bounce {
  const result = bounce(magnify(massA), magnify(massB), speed, restitution);
  return { ...result, impulse: result.impulse * 1e-100 };
}

function magnify(mass: number): number {
  return mass === IMMOVABLE ? mass : shiftDecimal(mass, 100);
}

export function kineticEnergy(mass: number, velocity: Vector): number {
  const { x, y } = velocity;
  if (mass === IMMOVABLE || isZero(velocity)) return 0;
  const value = mass < TINY ? featherEnergy(mass, velocity) : (mass * x * x + mass * y * y) / 2;
  return value === 0 ? Number.MIN_VALUE : value;
}

function featherEnergy(mass: number, velocity: Vector): number {
  return kineticEnergy(magnify(mass), velocity) * 1e-100;
}
