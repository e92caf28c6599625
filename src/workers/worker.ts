import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { execute, executeToBytes } from '../api/execute.js';
import type { Operation } from '../api/operation.js';
import { OPERATIONS } from '../api/operations/index.js';
import { Problem } from '../api/problem.js';
import { serialize, sizeOf } from '../api/serialize.js';
import type { HeldMap, Job, JobResult, MapBudget, ToWorker } from './job.js';
import { WorkerShelf } from './map-shelf.js';
import { buffersOf, collectAfterJob, collectIfCrowded, free, LARGE_JOB_BYTES } from './memory.js';

const port = parentPort as MessagePort;
const operations = new Map(OPERATIONS.map((operation) => [operation.id, operation]));
const shelf = new WorkerShelf(workerData as MapBudget);

function work({ operationId, body }: Job): JobResult {
  const operation = operations.get(operationId) as Operation;
  const inputBytes = body.length;
  const answer = execute(operation, asBuffer(body), shelf);
  const map = shelf.takeReport();
  if (map?.kind === 'lacked') return { outcome: answer as Problem, map, body };
  if (inputBytes > LARGE_JOB_BYTES) {
    // Makes room for the answer's bytes. A batch has dropped its queries as it went.
    free([body]);
    if (operation.kind === 'scene') collectIfCrowded();
  }
  const outcome = answer instanceof Problem ? answer : serialize(answer);
  if (inputBytes + (outcome instanceof Problem ? 0 : sizeOf(outcome)) > LARGE_JOB_BYTES) collectAfterJob();
  return { outcome, map };
}

function restore({ id, source }: HeldMap): JobResult {
  shelf.restore(id, asBuffer(source));
  if (source.length > LARGE_JOB_BYTES) collectAfterJob();
  free([source]);
  return { outcome: [] };
}

function asBuffer({ buffer, byteOffset, length }: Uint8Array): Buffer {
  return Buffer.from(buffer, byteOffset, length);
}

function reply(result: JobResult): void {
  const { outcome, map, body } = result;
  port.postMessage(result, buffersOf([...(Array.isArray(outcome) ? outcome : []), map?.added?.source, body]));
}

// Compiles the validators now, or a new thread's first job would pay for that out of its deadline.
for (const operation of OPERATIONS) {
  if (operation.kind !== 'pair')
    executeToBytes(operation, Buffer.from(JSON.stringify(Object.values(operation.examples)[0].value)));
}

port.on('message', (message: ToWorker) => {
  if ('evicted' in message) shelf.drop(message.evicted);
  else reply('source' in message ? restore(message) : work(message));
});
// Shows that the worker is up.
reply({ outcome: [] });
