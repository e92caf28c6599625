import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { move, transferableSymbol, valueSymbol } from 'piscina';
import { executeToBytes } from '../api/execute.js';
import type { Operation } from '../api/operation.js';
import { OPERATIONS } from '../api/operations/index.js';
import { sizeOf } from '../api/serialize.js';
import { Problem } from '../solver/problem.js';
import type { Job, JobResult } from './job.js';

/** Bytes in and out. V8 would keep so large a job's garbage, ten times its size, through the next job or for ever. */
const COLLECT_AFTER_BYTES = 8 * 1024 * 1024;

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

const operations = new Map(OPERATIONS.map((operation) => [operation.id, operation]));

/** With no job, it only shows that the worker is up. */
export default function work(job: Job | undefined): JobResult | undefined {
  if (job === undefined) return undefined;
  const { operationId, body } = job;
  const bytes = Buffer.from(body.buffer, body.byteOffset, body.length);
  const outcome = executeToBytes(operations.get(operationId) as Operation, bytes);
  const answerBytes = outcome instanceof Problem ? 0 : sizeOf(outcome);
  if (bytes.length + answerBytes > COLLECT_AFTER_BYTES) setImmediate(collectGarbage);
  return outcome instanceof Problem ? outcome : transferred(outcome);
}

function transferred(chunks: Uint8Array[]): JobResult {
  const transferable = { [transferableSymbol]: chunks.map((chunk) => chunk.buffer), [valueSymbol]: chunks };
  return move(transferable) as unknown as JobResult;
}
