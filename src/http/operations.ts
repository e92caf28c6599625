import { execute, executeToBytes } from '../api/execute.js';
import type { Operation } from '../api/operation.js';
import { sizeOf } from '../api/serialize.js';
import { Problem } from '../solver/problem.js';
import { LEAST_BYTES, SMALL_BYTES } from '../workers/admission.js';
import { free } from '../workers/free.js';
import type { Outcome } from '../workers/pool.js';
import { readBody } from './body.js';
import type { Exchange } from './exchange.js';
import { atEndOfTurn, turnIsSpent } from './turn.js';

/** Up to here a batch takes less time than the trip to a worker. A scene this small can still take seconds. */
const INLINE_BATCH_BYTES = 4 * 1024;

export function serveOperation(operation: Operation, exchange: Exchange): void {
  const { kind } = operation;
  readBody(exchange, operation, (body) => {
    const light = body.length <= (kind === 'pair' ? LEAST_BYTES : INLINE_BATCH_BYTES);
    const inTurn = (): void => {
      if (!exchange.open) return;
      // At its worst, a light batch or a long single call takes 10 ms or more.
      if ((kind === 'pair' && light) || !turnIsSpent()) solveInline(operation, exchange, body);
      else if (kind === 'pair') atEndOfTurn(inTurn);
      else solveOnWorker(operation, exchange, body);
    };
    if (kind === 'pair' || (kind === 'batch' && light)) atEndOfTurn(inTurn);
    else solveOnWorker(operation, exchange, body);
  });
}

function solveInline(operation: Operation, exchange: Exchange, body: Buffer): void {
  try {
    if (operation.kind !== 'pair') {
      deliver(exchange, executeToBytes(operation, body));
      return;
    }
    const outcome = execute(operation, body);
    if (outcome instanceof Problem) exchange.refuse(outcome);
    else exchange.answer(JSON.stringify(outcome));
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
