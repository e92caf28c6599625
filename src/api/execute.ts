// The one way through for a request that is still bytes: scan, parse, validate, find its map, and solve.
import { solveBatch } from '../solver/batch.js';
import { MAP_FIELD } from '../solver/bodies/map.js';
import type { BatchRequest, BatchResult } from '../solver/types.js';
import { checkLength, fillList } from './json/list.js';
import { parseEnvelope, parseItems } from './json/pieces.js';
import { type List, scanStructure } from './json/scan.js';
import { checkSentMap, type MapShelf, mapByBodies, mapById, NO_SHELF, type SentMap } from './maps.js';
import type { Operation } from './operation.js';
import { orProblem, Problem } from './problem.js';
import { validatorFor } from './validate.js';

type Request = Record<string, unknown[]> & { map?: SentMap | null };

/** Gives the answer or a Problem, and throws only for a bug. */
export function execute(operation: Operation, bytes: Buffer, shelf: MapShelf = NO_SHELF): object | Problem {
  // A single call is too short to need limits on its structure, and has no lists to take in pieces.
  const lists = operation.kind === 'pair' ? [] : scanStructure(bytes);
  if (lists instanceof Problem) return lists;
  const envelope = parseEnvelope(bytes, lists);
  if (envelope instanceof Problem) return envelope;

  const request = envelope.request as Request;
  let problem = validatorFor(operation.envelope ?? operation.request)(request, () => '');
  // Looked up first, so that a thread which lacks the map can pass the call on before it has parsed the lists.
  const id = problem === undefined ? request.map?.id : undefined;
  const named = id == null ? undefined : mapById(id, shelf);
  for (const [index, name] of envelope.names.entries()) {
    if (name === undefined) problem ??= parseItems(bytes, lists[index], () => undefined);
    else if (name !== MAP_FIELD) problem ??= takeList(operation, bytes, lists[index], name, request[name]);
  }
  if (problem !== undefined) return problem;
  if (operation.kind === 'batch')
    return solveBatch(request as unknown as BatchRequest<BatchResult<object>>, (result) => result);
  if (request.map == null) return solve(operation, request);

  const found =
    checkSentMap(request.map) ?? named ?? mapByBodies(bytes, lists[envelope.names.indexOf(MAP_FIELD)], shelf);
  if (found instanceof Problem) return found;
  const answer = solve(operation, Object.assign(request, { map: found.map }));
  return answer instanceof Problem || found.mapId === undefined
    ? answer
    : Object.assign(answer, { mapId: found.mapId });
}

/** A scene keeps its items. A batch keeps only each query's result, so that a query dies young. */
function takeList(operation: Operation, bytes: Buffer, list: List, name: string, kept: unknown[]): Problem | undefined {
  const { solveQuery } = operation;
  if (solveQuery === undefined) return fillList(bytes, list, name, operation.request.properties[name], kept);
  return checkLength(list, name) ?? parseItems(bytes, list, (query) => void kept.push(solveQuery(query, kept.length)));
}

/** For a request that is valid by its schema. */
export function solve(operation: Operation, request: unknown): object | Problem {
  return orProblem(operation.solve, request) as object | Problem;
}
