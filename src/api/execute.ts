import { QueryError } from '../solver/errors.js';
import { fieldProblem, Problem } from '../solver/problem.js';
import { parseJson } from './json/parse.js';
import { scanStructure } from './json/scan.js';
import type { Operation } from './operation.js';
import { serialize } from './serialize.js';
import { validatorFor } from './validate.js';

/** A body up to this size is harmless to parse, whatever it holds. */
const SAFE_TO_PARSE_BYTES = 1024 * 1024;

/** Parses, validates and solves. Gives the answer or a Problem, and throws only for a bug. */
export function execute(operation: Operation, bytes: Buffer): object | Problem {
  if (operation.kind === 'pair') return solve(operation, bytes);
  if (bytes.length > SAFE_TO_PARSE_BYTES) return scanStructure(bytes) ?? solve(operation, bytes);
  // A request that is valid throughout is within the structure's limits, so a small one is scanned only if it is not.
  const outcome = solve(operation, bytes);
  const flawed = outcome instanceof Problem || ('failed' in outcome && outcome.failed !== 0);
  return (flawed && scanStructure(bytes)) || outcome;
}

/** For batches and scenes, whose answers can be large. */
export function executeToBytes(operation: Operation, bytes: Buffer): Uint8Array[] | Problem {
  const outcome = execute(operation, bytes);
  return outcome instanceof Problem ? outcome : serialize(outcome);
}

function solve(operation: Operation, bytes: Buffer): object | Problem {
  const request = parseJson(bytes);
  if (request instanceof Problem) return request;
  const problem = validatorFor(operation.envelope ?? operation.request)(request, () => '');
  if (problem !== undefined) return problem;
  try {
    return operation.solve(request) as object;
  } catch (error) {
    if (error instanceof QueryError) return fieldProblem(error.code, error.pointer, error.detail);
    throw error;
  }
}
