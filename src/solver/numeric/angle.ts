// Math.sin and Math.cos may differ between Node versions. These use only + - * /, which never do.

import { QUARTER_TURN_SNAP } from '../tolerances.js';
import { inUnits, powerOfTen, toDecimal } from './decimal.js';
import { quotient } from './surd.js';

/** π/2 in two parts, for Cody–Waite range reduction. The first has 26 bits, so that its small multiples are exact. */
const QUARTER_HIGH = 1.5707963109016418;
const QUARTER_LOW = 1.5893254773528196e-8;

const PLACES = 40;
const QUARTER_DIGITS = 15707963267948966192313216916397514420986n;

/** Up to this angle, a double is within 2.3e-16 of the decimal that the caller wrote. */
const SMALL_ANGLE = 4;

/** The series' first omitted term is under 1e-19 within an eighth of a turn. */
const LAST_POWER = 18;

/** A rotation, as its cosine and sine. */
export interface Turn {
  cos: number;
  sin: number;
}

/** The rotation by an angle that the caller wrote, in radians. An angle very near a quarter turn is snapped to it. */
export function turnOf(angle: number): Turn {
  const quarters = Math.round(angle / (Math.PI / 2));
  const rest = remainder(angle, quarters);
  const snapped = Math.abs(rest) <= QUARTER_TURN_SNAP;
  const cos = snapped ? 1 : series(rest, LAST_POWER);
  const sin = snapped ? 0 : rest * series(rest, LAST_POWER - 1);
  return plusQuarters(cos, sin, quarters);
}

/**
 * Like `turnOf`, for a computed angle of a few turns at most. It is not read as a decimal or snapped to a quarter turn.
 */
export function rotationBy(angle: number): Turn {
  const quarters = Math.round(angle / (Math.PI / 2));
  const rest = angle - quarters * QUARTER_HIGH - quarters * QUARTER_LOW;
  return plusQuarters(series(rest, LAST_POWER), rest * series(rest, LAST_POWER - 1), quarters);
}

/** The angle less its whole turns: from −π to π. Good to 1e-15, up to 2e6 radians. */
export function withinHalfTurn(angle: number): number {
  const quarters = 4 * Math.round(angle / (2 * Math.PI));
  return angle - quarters * QUARTER_HIGH - quarters * QUARTER_LOW;
}

function plusQuarters(cos: number, sin: number, quarters: number): Turn {
  switch (quarters & 3) {
    case 0:
      return { cos, sin };
    case 1:
      return { cos: -sin, sin: cos };
    case 2:
      return { cos: -cos, sin: -sin };
    default:
      return { cos: sin, sin: -cos };
  }
}

function remainder(angle: number, quarters: number): number {
  if (Math.abs(angle) <= SMALL_ANGLE) return angle - quarters * QUARTER_HIGH - quarters * QUARTER_LOW;
  return quotient(inUnits(toDecimal(angle), -PLACES) - BigInt(quarters) * QUARTER_DIGITS, powerOfTen(PLACES), 0);
}

/** Taylor's series of cos x for an even `lastPower`, and of sin x / x for an odd one. */
function series(x: number, lastPower: number): number {
  let sum = 1;
  for (let power = lastPower; power > 1; power -= 2) sum = 1 - (sum * x * x) / (power * (power - 1));
  return sum;
}
