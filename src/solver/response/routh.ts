// An impact with Coulomb's friction throughout (Routh's method), and Stronge's restitution.
//
// As the normal impulse grows, both speeds at the contact change linearly: first while the bodies slip as they began,
// then, if that slip stops, while they stick or slip back. The impact ends when restitution² of the work of compression
// has come back. Friction only takes energy, so none is created.
import { norm } from '../vector.js';
/** How the contact's speeds fall for a unit impulse: along the normal, across it, and from one to the other. */
export interface Compliance {
  normal: number;
  across: number;
  coupling: number;
  /** normal × across − coupling², worked out so that nothing cancels. */
  determinant: number;
}

export interface Impulse {
  normal: number;
  across: number;
}

/** For a contact that closes at speed 1, and slips at `slip`. */
export function impulseOf(compliance: Compliance, slip: number, friction: number, restitution: number): Impulse {
  const { normal, across, coupling, determinant } = compliance;
  const firstGrip = friction * Math.sign(slip);
  const firstRate = normal + coupling * firstGrip;
  const slowing = coupling + across * firstGrip;
  const stopsAt = slip === 0 ? 0 : Math.sign(slowing) === Math.sign(slip) ? slip / slowing : Number.POSITIVE_INFINITY;
  // Where the first rate is not positive, friction is driving the bodies together, and then the slip always stops.
  if (firstRate * stopsAt >= 1 + restitution) {
    const impulse = (1 + restitution) / firstRate;
    return { normal: impulse, across: firstGrip * impulse };
  }

  const sticks = Math.abs(coupling) <= friction * across;
  const grip = sticks ? -coupling / across : -friction * Math.sign(coupling);
  const rate = (determinant + (sticks ? 0 : Math.abs(coupling) * (Math.abs(coupling) - friction * across))) / across;
  const closing = 1 - firstRate * stopsAt;
  let rest: number;
  if (closing >= 0) {
    const parting = restitution * norm(closing, Math.sqrt(rate * stopsAt) * Math.sqrt(1 + closing));
    rest = (closing + parting) / rate;
  } else {
    // Twice the work that is still to come back.
    const owed = ((restitution + closing) * (restitution - closing)) / firstRate;
    rest = owed / (norm(closing, Math.sqrt(Math.max(rate * owed, 0))) - closing);
  }
  return { normal: stopsAt + rest, across: firstGrip * stopsAt + grip * rest };
}
