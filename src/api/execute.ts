import { solveBatch } from '../solver/batch.js';
import { MAP_FIELD } from '../solver/bodies/map.js';
import type { BatchRequest, BatchResult } from '../solver/types.js';
import { CHEAP_COST, costOf } from './cost.js';
import { checkLength, fillList } from './json/list.js';
import { parseJson } from './json/parse.js';
import { parseItems, parseOutline } from './json/pieces.js';
import { type List, scanStructure } from './json/scan.js';
import { checkSentMap, type FoundMap, type MapShelf, mapByBodies, mapById, NO_SHELF, type SentMap } from './maps.js';
import type { Operation } from './operation.js';
import { orProblem, Problem } from './problem.js';
import { serialize } from './serialize.js';
import { validatorFor } from './validate.js';

/** A body up to this size is harmless to parse at once, whatever it holds. */
const SAFE_TO_PARSE_BYTES = 1024 * 1024;

type MayHaveMap = { map?: SentMap | null };

/** Parses, validates and solves. Gives the answer or a Problem, and throws only for a bug. */
export function execute(operation: Operation, bytes: Buffer, shelf: MapShelf = NO_SHELF): object | Problem {
  if (operation.kind === 'pair') return executeWhole(operation, parseJson(bytes), shelf);
  if (bytes.length > SAFE_TO_PARSE_BYTES) return executeInPieces(operation, bytes, shelf);
  return executeSmall(operation, bytes, parseJson(bytes), shelf);
}

/** For a small batch on the main thread. Gives nothing if its cost makes it a worker's job. */
export function executeIfCheap(operation: Operation, bytes: Buffer): Uint8Array[] | Problem | undefined {
  const request = parseJson(bytes);
  if (costOf(operation, request) > CHEAP_COST) return undefined;
  return toBytes(executeSmall(operation, bytes, request, NO_SHELF));
}

function executeSmall(operation: Operation, bytes: Buffer, request: unknown, shelf: MapShelf): object | Problem {
  // Only the scan tells where a map's bodies lie among the bytes.
  if (Array.isArray((request as MayHaveMap | null)?.map?.bodies)) return executeInPieces(operation, bytes, shelf);
  // A valid request breaks the structure's limits only in GeoJSON that is passed over, so a small one is scanned only if flawed.
  const outcome = executeWhole(operation, request, shelf);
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
function executeWhole(operation: Operation, request: unknown, shelf: MapShelf): object | Problem {
  if (request instanceof Problem) return request;
  return (
    validate(operation, request) ?? solveOnMap(operation, request as MayHaveMap, (id) => mapById(id as string, shelf))
  );
}

function executeInPieces(operation: Operation, bytes: Buffer, shelf: MapShelf): object | Problem {
  const lists = scanStructure(bytes);
  if (lists instanceof Problem) return lists;
  const outline = parseOutline(bytes, lists);
  if (outline instanceof Problem) return outline;
  const request = outline.request as Record<string, unknown[]>;
  let problem = validate(operation, request);
  for (const [index, name] of outline.names.entries()) {
    if (name === undefined) problem ??= parseItems(bytes, lists[index], () => undefined);
    else if (name !== MAP_FIELD) problem ??= takeList(operation, bytes, lists[index], name, request[name]);
  }
  if (problem !== undefined) return problem;
  if (operation.kind === 'batch')
    return solveBatch(request as unknown as BatchRequest<BatchResult<object>>, (result) => result);
  return solveOnMap(operation, request, (id) =>
    id == null ? mapByBodies(bytes, lists[outline.names.indexOf(MAP_FIELD)], shelf) : mapById(id, shelf),
  );
}

/** A scene keeps its items. A batch keeps only each query's result, so that a query dies young. */
function takeList(operation: Operation, bytes: Buffer, list: List, name: string, kept: unknown[]): Problem | undefined {
  const { solveQuery } = operation;
  if (solveQuery === undefined) return fillList(bytes, list, name, operation.request.properties[name], kept);
  return checkLength(list, name) ?? parseItems(bytes, list, (query) => void kept.push(solveQuery(query, kept.length)));
}

function validate(operation: Operation, request: unknown): Problem | undefined {
  return validatorFor(operation.envelope ?? operation.request)(request, () => '');
}

/** For a valid request, which may have a `map`. */
function solveOnMap(
  operation: Operation,
  request: MayHaveMap,
  findMap: (id: SentMap['id']) => FoundMap | Problem,
): object | Problem {
  if (request.map == null) return solve(operation, request);
  const found = checkSentMap(request.map) ?? findMap(request.map.id);
  if (found instanceof Problem) return found;
  const answer = solve(operation, Object.assign(request, { map: found.map }));
  return answer instanceof Problem || found.mapId === undefined
    ? answer
    : Object.assign(answer, { mapId: found.mapId });
}

/** For a request that is valid by its schema. */
export function solve(operation: Operation, request: unknown): object | Problem {
  return orProblem(operation.solve, request) as object | Problem;
}
