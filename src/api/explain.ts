// Turns Ajv's first error into a sentence that names the field and the cause.
import type { ErrorObject, SchemaObject } from 'ajv';
import { describeValue } from '../solver/errors.js';
import { MAX_ITEMS } from '../solver/limits.js';
import { NO_VELOCITY_HERE } from '../solver/paths/read.js';
import { ARC_FIELDS, NO_ARC_HERE } from '../solver/read/arc.js';
import { explainTooMany, NO_POSE_HERE } from '../solver/read/fields.js';
import { explainUnknownField } from '../solver/read/known-fields.js';
import { NO_ANGLE_HERE, RECT_FORMS } from '../solver/read/rect.js';
import { explainShapeType } from '../solver/read/shape.js';
import { nearestName } from '../solver/read/suggest.js';
import { fieldProblem, type Problem } from './problem.js';
import { isShapeOrBody, isUnsetShapeField } from './schemas/null-fields.js';

const TYPE_NAMES: Record<string, string> = {
  number: 'a number',
  integer: 'a whole number',
  string: 'a string',
  boolean: 'true or false',
  array: 'an array',
  object: 'an object',
};

/** `base` is the pointer of the value that was validated. */
export function explain(error: ErrorObject, base: string): Problem {
  const pointer = base + error.instancePath;
  const schema = error.parentSchema as SchemaObject;
  if (error.keyword === 'maxItems' && error.params.limit === MAX_ITEMS) {
    return fieldProblem('limit_exceeded', pointer, explainTooMany((error.data as unknown[]).length));
  }
  if (error.keyword !== 'required' && error.keyword !== 'additionalProperties') {
    return fieldProblem('invalid_request', pointer, explainValue(error, schema));
  }
  // Another kind of shape has other fields, and its type is the cause.
  const { type } = error.data as { type?: unknown };
  const tag = schema.properties.type;
  if (type != null && tag !== undefined && !tag.enum.includes(type)) {
    return fieldProblem('invalid_request', `${pointer}/type`, explainWord(type, tag));
  }
  // A misspelt field also leaves one missing, and the misspelling is the cause.
  const unknown = firstUnknownField(error.data as Record<string, unknown>, schema);
  if (unknown === undefined) {
    return fieldProblem('invalid_request', `${pointer}/${error.params.missingProperty}`, 'is required');
  }
  if (unknown === 'velocity' && 'path' in schema.properties)
    return fieldProblem('invalid_request', `${pointer}/velocity`, NO_VELOCITY_HERE);
  if (unknown === 'pose' && isShapeOrBody(schema))
    return fieldProblem('invalid_request', `${pointer}/pose`, NO_POSE_HERE);
  if (ARC_FIELDS.some((field) => field === unknown) && isShapeOrBody(schema))
    return fieldProblem('invalid_request', `${pointer}/${unknown}`, NO_ARC_HERE);
  const known = Object.keys(schema.properties).filter((field) => schema.properties[field].type !== 'null');
  return unknownField(unknown, known, pointer);
}

function unknownField(name: string, known: string[], at: string): Problem {
  const forms = known.includes('width') ? `, and a rect is ${RECT_FORMS}` : '';
  const { pointer, detail } = explainUnknownField(name, known, at, forms);
  return fieldProblem('invalid_request', pointer, detail);
}

/** For a value that should be a shape, and has no known `type`. */
export function explainTag(value: unknown, types: readonly string[], pointer: string): Problem {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    return fieldProblem(
      'invalid_request',
      pointer,
      `must be a shape, an object with a type, got ${describeValue(value)}`,
    );
  }
  const shape: { type?: unknown } = value;
  const misspelt = 'type' in shape ? undefined : Object.keys(shape).find((name) => nearestName(name, ['type']));
  return misspelt === undefined
    ? fieldProblem('invalid_request', `${pointer}/type`, explainShapeType(shape.type, types))
    : unknownField(misspelt, ['type'], pointer);
}

function firstUnknownField(object: Record<string, unknown>, schema: SchemaObject): string | undefined {
  return Object.keys(object).find(
    (name) => !Object.hasOwn(schema.properties, name) && !(isShapeOrBody(schema) && isUnsetShapeField(object, name)),
  );
}

function explainValue({ keyword, params, data }: ErrorObject, schema: SchemaObject): string {
  const got = `got ${describeValue(data)}`;
  switch (keyword) {
    case 'type':
      return explainType(data, schema);
    case 'minimum':
      return `must be at least ${params.limit}, ${got}`;
    case 'exclusiveMinimum':
      return `must be above ${params.limit}, ${got}`;
    case 'maximum':
      return `must be at most ${params.limit}, ${got}`;
    case 'minItems':
      return `must have at least ${params.limit} items, got ${(data as unknown[]).length}`;
    case 'maxItems':
      return `must have at most ${params.limit} items, got ${(data as unknown[]).length}`;
    case 'maxLength':
      return `must have at most ${params.limit} characters, ${got}`;
    case 'enum':
      return explainWord(data, schema);
    default:
      return `is not valid, ${got}`;
  }
}

function explainWord(data: unknown, schema: SchemaObject): string {
  const words = schema.enum.map((word: string | null) => (word === null ? 'left out' : `"${word}"`));
  return `must be ${words.join(' or ')}, got ${describeValue(data)}`;
}

function explainType(data: unknown, schema: SchemaObject): string {
  if (schema.type === 'null') return NO_ANGLE_HERE;
  const types = [schema.type].flat().filter((type) => type !== 'null');
  const wanted = types.map((type) => TYPE_NAMES[type]).join(' or ');
  if (typeof data === 'number' && !Number.isFinite(data))
    return `must be ${wanted}, got a number too large for a double`;
  const form =
    schema.title === 'Vector' ? ' such as {"x": 1, "y": 2}' : schema.properties?.width ? `, one of ${RECT_FORMS}` : '';
  return `must be ${wanted}${form}, got ${describeValue(data)}`;
}
