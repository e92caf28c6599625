// Outlines come from GeoJSON and level editors, whose lists are nested in other ways than ours.
import type { ErrorObject } from 'ajv';
import { fieldProblem, type Problem } from './problem.js';

const AS_OBJECTS = 'write each GeoJSON position [x, y] as an object';
const ONE_RING = 'this is a vertex, but "rings" is a list of rings, so send one ring as [[vertex, …]]';
const TOO_DEEP = '"rings" is nested a level too deep, so put the rings of all the polygons in one list';
const AS_STRINGS = 'a row has one character a tile, so send [0, 1, 1] as "011", with "solid": "1"';

/** Adds the likely cause to a problem with an item of `rings`, `vertices` or `rows`. */
export function withOutlineAdvice(problem: Problem, error: ErrorObject): Problem {
  const advice = error.keyword === 'type' || error.keyword === 'minItems' ? adviceOn(error) : undefined;
  const fault = problem.errors?.[0];
  if (advice === undefined || fault === undefined) return problem;
  return fieldProblem('invalid_request', fault.pointer, `${fault.detail}: ${advice}`);
}

function adviceOn({ instancePath, data }: ErrorObject): string | undefined {
  switch (/\/(?:rings|vertices|rows)(?:\/\d+)+$/.exec(instancePath)?.[0].replaceAll(/\d+/g, 'N')) {
    case '/rings/N':
      if (isVertex(data)) return ONE_RING;
      return Array.isArray(data) && isRing(data[0]) ? TOO_DEEP : undefined;
    case '/rings/N/N':
      if (isRing(data)) return TOO_DEEP;
      return isPosition(data) ? AS_OBJECTS : undefined;
    case '/vertices/N':
      return isPosition(data) ? AS_OBJECTS : undefined;
    case '/rows/N':
      return Array.isArray(data) || typeof data === 'number' ? AS_STRINGS : undefined;
    default:
      return undefined;
  }
}

function isPosition(value: unknown): boolean {
  return Array.isArray(value) && typeof value[0] === 'number';
}

function isVertex(value: unknown): boolean {
  return isPosition(value) || (typeof value === 'object' && value !== null && 'x' in value);
}

function isRing(value: unknown): boolean {
  return Array.isArray(value) && isVertex(value[0]);
}
