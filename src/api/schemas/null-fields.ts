// Java and Go callers often have one class for all shapes and bodies, whose encoder writes null for each unset field.
// So every shape and body takes null in the fields of all the others. The OpenAPI document lists only its own.
import type { TObject, TProperties } from '@sinclair/typebox';
import { closed } from './build.js';

/** A symbol, so that neither Ajv nor the OpenAPI document sees it. */
const SHAPE_OR_BODY = Symbol('shape or body');

const shapeFields = new Set<string>();

/** A shape or a body in a request. */
export function shapeOrBody<P extends TProperties>(title: string, description: string, fields: P): TObject<P> {
  for (const name of Object.keys(fields)) shapeFields.add(name);
  return Object.assign(closed(title, description, fields), { [SHAPE_OR_BODY]: true });
}

export function isShapeOrBody(schema: object): boolean {
  return SHAPE_OR_BODY in schema;
}

/** Whether `object` has null in a field that some shape or body has. */
export function isUnsetShapeField(object: Record<string, unknown>, name: string): boolean {
  return object[name] === null && shapeFields.has(name);
}
