import type { TSchema } from '@sinclair/typebox';
import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import type { Problem } from '../solver/problem.js';
import { explain } from './explain.js';

// Nothing is coerced, defaulted or removed. `verbose` keeps the data and schema that the explanations draw on.
const ajv = new Ajv({
  strict: true,
  allowUnionTypes: true,
  discriminator: true,
  verbose: true,
  messages: false,
  validateFormats: false,
  validateSchema: false,
  meta: false,
});

const compiled = new Map<TSchema, ValidateFunction>();

export function validatorFor(schema: TSchema): ValidateFunction {
  let validator = compiled.get(schema);
  if (validator === undefined) {
    validator = ajv.compile(schema);
    compiled.set(schema, validator);
  }
  return validator;
}

/** Explains why `validator` has just refused the value at the pointer `base`. */
export function refusal(validator: ValidateFunction, base: string): Problem {
  const [first] = validator.errors as ErrorObject[];
  // The errors point into the request, which may be large.
  validator.errors = null;
  return explain(first, base);
}
