import type { TSchema } from '@sinclair/typebox';
import { solveBatch } from '../solver/batch.js';
import { QueryError } from '../solver/errors.js';
import { MAX_ITEMS } from '../solver/limits.js';
import { explainTooMany } from '../solver/read/fields.js';
import type { BatchRequest, BatchResult } from '../solver/types.js';
import { CHEAP_COST, costOf } from './cost.js';
import { parseJson } from './json/parse.js';
import { parseItems, parseOutline } from './json/pieces.js';
import { type List, scanStructure } from './json/scan.js';
import type { Operation } from './operation.js';
import { fieldProblem, Problem, queryProblem } from './problem.js';
import { serialize } from './serialize.js';
import { validatorFor } from './validate.js';

/** A body up to this size is harmless to parse at once, whatever it holds. */
const SAFE_TO_PARSE_BYTES = 1024 * 1024;

/** Parses, validates and solves. Gives the answer or a Problem, and throws only for a bug. */
export function execute(operation: Operation, bytes: Buffer): object | Problem {
  if (operation.kind === 'pair') return executeWhole(operation, parseJson(bytes));
  if (bytes.length > SAFE_TO_PARSE_BYTES) return executeInPieces(operation, bytes);
  return executeSmall(operation, bytes, parseJson(bytes));
}

/** For a small batch on the main thread. Gives nothing if its cost makes it a worker's job. */
export function executeIfCheap(operation: Operation, bytes: Buffer): Uint8Array[] | Problem | undefined {
  const request = parseJson(bytes);
  if (costOf(operation, request) > CHEAP_COST) return undefined;
  return toBytes(executeSmall(operation, bytes, request));
}

function executeSmall(operation: Operation, bytes: Buffer, request: unknown): object | Problem {
  // A request that is valid throughout is within the structure's limits, so a small one is scanned only if it is not.
  const outcome = executeWhole(operation, request);
  const flawed = outcome instanceof Problem || ('failed' in outcome && outcome.failed !== 0);
  const structure = flawed ? scanStructure(bytes) : undefined;
  return structure instanceof Problem ? structure : outcome;
}

/** For batches and scenes, whose answers can be large. */
export function executeToBytes(operation: Operation, bytes: Buffer): Uint8Array[] | Problem {
  return toBytes(execute(operation, bytes));
}

function toBytes(outcome: object | Problem): Uint8Array[] | Problem {
  return outcome instanceof Problem ? outcome : serialize(outcome);
}

/** `request` is what `parseJson` gave. */
function executeWhole(operation: Operation, request: unknown): object | Problem {
  if (request instanceof Problem) return request;
  return validate(operation, request) ?? solve(operation, request);
}

function executeInPieces(operation: Operation, bytes: Buffer): object | Problem {
  const lists = scanStructure(bytes);
  if (lists instanceof Problem) return lists;
  const outline = parseOutline(bytes, lists);
  if (outline instanceof Problem) return outline;
  const request = outline.request as Record<string, unknown[]>;
  let problem = validate(operation, request);
  for (const [index, name] of outline.names.entries()) {
    problem ??=
      name === undefined
        ? parseItems(bytes, lists[index], () => undefined)
        : fillList(operation, bytes, lists[index], name, request[name]);
  }
  if (problem !== undefined) return problem;
  if (operation.kind === 'scene') return solve(operation, request);
  return solveBatch(request as unknown as BatchRequest<BatchResult<object>>, (result) => result);
}

/** A scene keeps its items. A batch keeps only each query's result, so that a query dies young. */
function fillList(operation: Operation, bytes: Buffer, list: List, name: string, kept: unknown[]): Problem | undefined {
  if (list.commas >= MAX_ITEMS) return fieldProblem('limit_exceeded', `/${name}`, explainTooMany(list.commas + 1));
  const { solveQuery } = operation;
  if (solveQuery !== undefined)
    return parseItems(bytes, list, (query) => void kept.push(solveQuery(query, kept.length)));
  const validateItem = validatorFor(operation.request.properties[name].items as TSchema);
  const pointer = (): string => `/${name}/${kept.length - 1}`;
  return parseItems(bytes, list, (item) => {
    kept.push(item);
    return validateItem(item, pointer);
  });
}

function validate(operation: Operation, request: unknown): Problem | undefined {
  return validatorFor(operation.envelope ?? operation.request)(request, () => '');
}

/** For a request that is valid by its schema. */
export function solve(operation: Operation, request: unknown): object | Problem {
  try {
    return operation.solve(request) as object;
  } catch (error) {
    if (error instanceof QueryError) return queryProblem(error);
    throw error;
  }
}
