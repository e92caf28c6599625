// An impact with Coulomb's friction throughout (Routh's method), and Stronge's restitution.
//
// As the normal impulse grows, both speeds at the contact change linearly: first while the bodies slip as they began,
// then, if that slip stops, while they stick or slip back. The impact ends when restitution² of the work of compression
// has come back. Friction only takes energy, so none is created.

import { SLIP_NOISE } from '../tolerances.js';
import { norm } from '../vector.js';

/** The contact's inverse effective mass, in factors that are scaled so that no inertia is left to divide by. */
export interface Compliance {
  /** The sum of the inverse masses. */
  give: number;
  /** Each body's torque for a unit impulse along the normal, over the root of its inertia. */
  turnA: number;
  turnB: number;
  /** The same for a unit impulse along the tangent. */
  rollA: number;
  rollB: number;
}

/** An impact's total impulse, along the normal and `across` it. */
export interface Impulse {
  normal: number;
  across: number;
  /**
   * Each body's angular impulse, summed phase by phase. Deriving it from `normal` and `across` would cancel badly for a
   * body that turns easily.
   */
  torqueA: number;
  torqueB: number;
}

/** The effect of each unit of normal impulse during one phase of slipping or sticking. */
interface Phase {
  /** The tangential impulse. */
  grip: number;
  torqueA: number;
  torqueB: number;
  /** The fall in the closing speed, and in the slip. */
  rate: number;
  slowing: number;
}

/**
 * The total impulse of an impact. `closing` and `slip` are the normal and tangential speeds, scaled so that the larger
 * is about 1.
 */
export function impulseOf(
  compliance: Compliance,
  closing: number,
  slip: number,
  friction: number,
  restitution: number,
): Impulse {
  const first = slipping(compliance, friction * Math.sign(slip));
  const stops = slip === 0 || Math.sign(first.slowing) === Math.sign(slip);
  const stopsAt = slip === 0 ? 0 : slip / first.slowing;
  const fall = first.rate * stopsAt;
  const [endsAt, parting] = [(1 + restitution) * closing, restitution * closing];
  // Where the first rate is not positive, friction is driving the bodies together, and then the slip always stops.
  if (!stops || (first.rate > 0 && fall >= endsAt)) return total(first, endsAt / first.rate, first, 0);

  const second = afterSlip(compliance, friction);
  // If the spin of a body with little inertia caused all the closing, its rounding error must not pass for a speed of
  // the masses, which would create energy.
  const left = Math.abs(closing - fall) < SLIP_NOISE * closing ? 0 : closing - fall;
  if (left >= 0) {
    const compressed = norm(left, Math.sqrt(second.rate) * Math.sqrt(stopsAt) * Math.sqrt(closing + left));
    return total(first, stopsAt, second, (left + restitution * compressed) / second.rate);
  }
  // The bodies are already separating. `owed` is the speed that the work still to be restored would give them from
  // rest.
  const owed = Math.sqrt(Math.max(parting + left, 0)) * Math.sqrt(parting - left) * Math.sqrt(second.rate / first.rate);
  return total(first, stopsAt, second, (owed / second.rate) * (owed / (norm(left, owed) - left)));
}

function slipping({ give, turnA, turnB, rollA, rollB }: Compliance, grip: number): Phase {
  const torqueA = turnA + grip * rollA;
  const torqueB = turnB + grip * rollB;
  const slowing = grip * give + (rollA * torqueA + rollB * torqueB);
  // The two forms are equal. The first has no negative term, so rounding can't make an impact endless.
  const rate =
    Math.sign(grip) !== Math.sign(slowing)
      ? stuckRate(give, grip, torqueA, torqueB) - grip * slowing
      : give + (turnA * torqueA + turnB * torqueB);
  return { grip, torqueA, torqueB, rate, slowing };
}

/**
 * The phase after the first slip stops. The contact sticks if friction can hold it, and otherwise slips as the normal
 * impulse drives it.
 */
function afterSlip(compliance: Compliance, friction: number): Phase {
  const { give, turnA, turnB, rollA, rollB } = compliance;
  const coupling = turnA * rollA + turnB * rollB;
  const driven = slipping(compliance, -friction * Math.sign(coupling));
  if (Math.sign(driven.slowing) === Math.sign(coupling)) return driven;
  const across = give + (rollA * rollA + rollB * rollB);
  const twist = turnA * rollB - turnB * rollA;
  const grip = -coupling / across;
  const torqueA = (turnA * give + rollB * twist) / across;
  const torqueB = (turnB * give - rollA * twist) / across;
  return { grip, torqueA, torqueB, rate: stuckRate(give, grip, torqueA, torqueB), slowing: 0 };
}

function stuckRate(give: number, grip: number, torqueA: number, torqueB: number): number {
  return give * (1 + grip * grip) + (torqueA * torqueA + torqueB * torqueB);
}

function total(first: Phase, firstPush: number, second: Phase, secondPush: number): Impulse {
  return {
    normal: firstPush + secondPush,
    across: first.grip * firstPush + second.grip * secondPush,
    torqueA: first.torqueA * firstPush + second.torqueA * secondPush,
    torqueB: first.torqueB * firstPush + second.torqueB * secondPush,
  };
}
