import { move, transferableSymbol, valueSymbol } from 'piscina';
import { execute, executeToBytes } from '../api/execute.js';
import type { Operation } from '../api/operation.js';
import { OPERATIONS } from '../api/operations/index.js';
import { Problem } from '../api/problem.js';
import { serialize, sizeOf } from '../api/serialize.js';
import type { Job, JobResult } from './job.js';
import { collectAfterJob, collectIfCrowded, free, LARGE_JOB_BYTES } from './memory.js';

const operations = new Map(OPERATIONS.map((operation) => [operation.id, operation]));

// Compiles the validators now, or a new thread's first job would pay for that out of its deadline.
for (const operation of OPERATIONS) {
  if (operation.kind !== 'pair')
    executeToBytes(operation, Buffer.from(JSON.stringify(Object.values(operation.examples)[0].value)));
}

/** With no job, it only shows that the worker is up. */
export default function work(job: Job | undefined): JobResult | undefined {
  if (job === undefined) return undefined;
  const { operationId, body } = job;
  const bytes = Buffer.from(body.buffer, body.byteOffset, body.length);
  const operation = operations.get(operationId) as Operation;
  const bodyBytes = body.length;
  const answer = execute(operation, bytes);
  if (bodyBytes > LARGE_JOB_BYTES) {
    // Makes room for the answer's bytes. A batch has dropped its queries as it went.
    free([body]);
    if (operation.kind === 'scene') collectIfCrowded();
  }
  const outcome = answer instanceof Problem ? answer : serialize(answer);
  const answerBytes = outcome instanceof Problem ? 0 : sizeOf(outcome);
  if (bodyBytes + answerBytes > LARGE_JOB_BYTES) collectAfterJob();
  return outcome instanceof Problem ? outcome : transferred(outcome);
}

function transferred(chunks: Uint8Array[]): JobResult {
  const transferable = { [transferableSymbol]: chunks.map((chunk) => chunk.buffer), [valueSymbol]: chunks };
  return move(transferable) as unknown as JobResult;
}
