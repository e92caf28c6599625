/** What a collision does to each body, along the normal. */
export interface Bounce {
  /** The speed that `a` loses and that `b` gains. */
  changeA: number;
  changeB: number;
  impulse: number;
}

/** The mass of a fixed body. */
export const IMMOVABLE = Number.POSITIVE_INFINITY;

/**
 * The bounce of two bodies that close at `closingSpeed`; at most one is immovable. Shares of the total mass stay
 * finite where inverse masses would overflow.
 */
export function bounce(massA: number, massB: number, closingSpeed: number, restitution: number): Bounce {
  const change = (1 + restitution) * closingSpeed;
  const shareA = massB === IMMOVABLE ? 1 : massB / (massA + massB);
  const shareB = massA === IMMOVABLE ? 1 : massA / (massA + massB);
  const changeA = change * shareA;
  const changeB = change * shareB;
  return { changeA, changeB, impulse: massA < massB ? massA * changeA : massB * changeB };
}
