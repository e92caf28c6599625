// Outlines come from GeoJSON and level editors, whose lists are nested in other ways than ours.
import type { ErrorObject } from 'ajv';
import { adviceOnBareGeoJson, adviceOnGeometryType } from '../solver/read/geojson-advice.js';
import { explainFlatSpace } from '../solver/read/space.js';
import { fieldProblem, type Problem } from './problem.js';

const AS_OBJECTS = 'write each position [x, y] as an object, or send GeoJSON as {"type": "geojson", "geometry": …}';
const AS_PARSED = 'send a geometry as an object, not as text: parse it first, or in PostGIS cast it to json';
const IN_GEOMETRY = 'send GeoJSON as {"type": "geojson", "geometry": {"type": …, "coordinates": …}}';
const IN_POSE = 'to turn a shape about the origin, send "pose": {"angle": …}';
const ONE_RING = 'this is a vertex, but "rings" is a list of rings, so send one ring as [[vertex, …]]';
const TOO_DEEP = '"rings" is nested a level too deep, so put the rings of all the polygons in one list';
const AS_STRINGS = 'a row has one character a tile, so send [0, 1, 1] as "011", with "solid": "1"';

/** Adds the likely cause to a problem with GeoJSON or a pose, or with an item of `rings`, `vertices` or `rows`. */
export function withOutlineAdvice(problem: Problem, error: ErrorObject): Problem {
  const fault = problem.errors?.[0];
  if (fault === undefined) return problem;
  const detail = explainChoice(error);
  if (detail !== undefined) return fieldProblem('invalid_request', fault.pointer, detail);
  const advice =
    adviceOnGeoJson(error) ??
    (error.keyword === 'type' || error.keyword === 'minItems' ? adviceOn(error) : adviceOnField(fault.pointer, error));
  return advice === undefined ? problem : fieldProblem('invalid_request', fault.pointer, `${fault.detail}: ${advice}`);
}

/** A word that the schema doesn't list, where the solver knows what to send in its place. */
function explainChoice({ keyword, instancePath, data, parentSchema }: ErrorObject): string | undefined {
  if (keyword !== 'enum') return undefined;
  if (instancePath.endsWith('/geometry/type')) return adviceOnGeometryType(data);
  return instancePath === '/space' && !parentSchema?.enum.includes('earth') ? explainFlatSpace(data) : undefined;
}

/** For a field that a shape has one level down. */
function adviceOnField(pointer: string, { parentSchema }: ErrorObject): string | undefined {
  if (parentSchema?.properties?.pose === undefined) return undefined;
  if (pointer.endsWith('/coordinates')) return IN_GEOMETRY;
  // A circle's angle is its spin about its centre, which a pose would move.
  return pointer.endsWith('/angle') && parentSchema.properties.center === undefined ? IN_POSE : undefined;
}

/** GeoJSON in the place of a list of bodies, of a map or of a whole request, or a geometry that is still text. */
function adviceOnGeoJson({ instancePath, data, parentSchema }: ErrorObject): string | undefined {
  if (instancePath.endsWith('/geometry')) {
    if (typeof data === 'string') return AS_PARSED;
    return Array.isArray(data) ? IN_GEOMETRY : undefined;
  }
  return parentSchema?.properties?.type === undefined
    ? adviceOnBareGeoJson((data as { type?: unknown } | null)?.type)
    : undefined;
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
