import { QueryError } from '../solver/errors.js';
import { parseJson } from './json/parse.js';
import type { Operation } from './operation.js';
import { fieldProblem, Problem } from './problem.js';
import { refusal, validatorFor } from './validate.js';

/** Parses, validates, solves and serializes. Gives the answer's JSON or a Problem, and throws only for a bug. */
export function execute(operation: Operation, bytes: Buffer): string | Problem {
  const request = parseJson(bytes);
  if (request instanceof Problem) return request;
  const validator = validatorFor(operation.request);
  if (!validator(request)) return refusal(validator, '');
  try {
    return JSON.stringify(operation.solve(request));
  } catch (error) {
    if (error instanceof QueryError) return fieldProblem(error.code, error.pointer, error.detail);
    throw error;
  }
}
