import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { execute, executeToBytes } from '../api/execute.js';
import type { Operation } from '../api/operation.js';
import { OPERATIONS } from '../api/operations/index.js';
import { Problem } from '../api/problem.js';
import { serialize, sizeOf } from '../api/serialize.js';
import type { Job, JobResult, MapBudget, ToWorker } from './job.js';
import { WorkerShelf } from './map-shelf.js';
import { buffersOf, collectAfterJob, collectIfCrowded, free, LARGE_JOB_BYTES } from './memory.js';

const port = parentPort as MessagePort;
const operations = new Map(OPERATIONS.map((operation) => [operation.id, operation]));
const shelf = new WorkerShelf(workerData as MapBudget);

function work({ operationId, body, mapSource }: Job): JobResult {
  const operation = operations.get(operationId) as Operation;
  const inputs = mapSource === undefined ? [body] : [body, mapSource];
  const inputBytes = sizeOf(inputs);
  shelf.begin(mapSource && asBuffer(mapSource));
  const answer = execute(operation, asBuffer(body), shelf);
  const map = shelf.report;
  if (map?.kind === 'lacked') return { outcome: answer as Problem, map, body };
  if (inputBytes > LARGE_JOB_BYTES) {
    // Makes room for the answer's bytes. A batch has dropped its queries as it went.
    free(inputs);
    if (operation.kind === 'scene') collectIfCrowded();
  }
  const outcome = answer instanceof Problem ? answer : serialize(answer);
  if (inputBytes + (outcome instanceof Problem ? 0 : sizeOf(outcome)) > LARGE_JOB_BYTES) collectAfterJob();
  return { outcome, map };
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

port.on('message', (message: ToWorker) => ('evicted' in message ? shelf.drop(message.evicted) : reply(work(message))));
// Shows that the worker is up.
reply({ outcome: [] });
