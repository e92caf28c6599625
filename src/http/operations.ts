import { execute, executeToBytes } from '../api/execute.js';
import type { Operation } from '../api/operation.js';
import { Problem } from '../api/problem.js';
import { sizeOf } from '../api/serialize.js';
import { LEAST_BYTES, SMALL_BYTES } from '../workers/admission.js';
import { free } from '../workers/free.js';
import type { Outcome } from '../workers/pool.js';
import { readBody } from './body.js';
import type { Exchange } from './exchange.js';
import { atEndOfTurn, turnIsSpent } from './turn.js';

/** Up to here a batch takes less time than the trip to a worker. A scene this small can still take seconds. */
const INLINE_BATCH_BYTES = 4 * 1024;

export function serveOperation(operation: Operation, exchange: Exchange): void {
  readBody(exchange, operation, (body) => {
    if (operation.kind === 'pair') atEndOfTurn(() => solveSingle(operation, exchange, body));
    else if (operation.kind === 'batch' && body.length <= INLINE_BATCH_BYTES)
      atEndOfTurn(() => solveSmallBatch(operation, exchange, body));
    else solveOnWorker(operation, exchange, body);
  });
}

/** At its worst a long one takes 10 ms or more, so it waits for a turn with time to spare. */
function solveSingle(operation: Operation, exchange: Exchange, body: Buffer): void {
  if (!exchange.open) return;
  if (body.length > LEAST_BYTES && turnIsSpent()) {
    atEndOfTurn(() => solveSingle(operation, exchange, body));
    return;
  }
  try {
    const outcome = execute(operation, body);
    if (outcome instanceof Problem) exchange.refuse(outcome);
    else exchange.answer(JSON.stringify(outcome));
  } catch (bug) {
    exchange.fail(bug);
  }
}

/** It can cost as much, so in a spent turn it goes to a worker. */
function solveSmallBatch(operation: Operation, exchange: Exchange, body: Buffer): void {
  if (!exchange.open) return;
  if (turnIsSpent()) {
    solveOnWorker(operation, exchange, body);
    return;
  }
  try {
    deliver(exchange, executeToBytes(operation, body));
  } catch (bug) {
    exchange.fail(bug);
  }
}

function solveOnWorker(operation: Operation, exchange: Exchange, body: Buffer): void {
  const { pool, metrics } = exchange.service;
  exchange.onEnd = pool.submit({ operationId: operation.id, body }, (outcome) => {
    if (outcome instanceof Problem && outcome.code === 'overloaded') metrics.countRefusal('queueTimeout');
    if (exchange.open) deliver(exchange, outcome);
  });
}

function deliver(exchange: Exchange, outcome: Outcome): void {
  if (outcome instanceof Problem) exchange.refuse(outcome);
  else if (!Array.isArray(outcome)) exchange.fail(outcome);
  else {
    const size = sizeOf(outcome);
    if (exchange.admit(size > SMALL_BYTES ? 'largeAnswers' : 'smallBulk', size)) exchange.answerInChunks(outcome, size);
    else free(outcome);
  }
}
