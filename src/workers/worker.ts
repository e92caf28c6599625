import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { execute } from '../api/execute.js';
import type { Operation } from '../api/operation.js';
import { OPERATIONS } from '../api/operations/index.js';
import { Problem } from '../api/problem.js';
import { serialize, shortText, sizeOf } from '../api/serialize.js';
import type { HeldMap, Job, JobResult, ToWorker, WorkerData } from './job.js';
import { WorkerShelf } from './map-shelf.js';
import { buffersOf, collectAfterJob, collectIfCrowded, free, LARGE_JOB_BYTES } from './memory.js';

/** Of jobs that came together, none is started after this, so that those that are done don't wait long. */
const GROUP_WORK_MS = 2;

const port = parentPort as MessagePort;
const operations = new Map(OPERATIONS.map((operation) => [operation.id, operation]));
const { budget, started } = workerData as WorkerData;
const shelf = new WorkerShelf(budget);

function workThrough(jobs: Job[]): JobResult[] {
  const until = performance.now() + GROUP_WORK_MS;
  const results = [work(jobs[0])];
  for (let next = 1; next < jobs.length && performance.now() < until; next++) {
    if (Atomics.compareExchange(started, 0, next, next + 1) !== next) break;
    results.push(work(jobs[next]));
  }
  return results;
}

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
  const outcome = answer instanceof Problem ? answer : (shortText(answer) ?? serialize(answer));
  if (inputBytes + (Array.isArray(outcome) ? sizeOf(outcome) : 0) > LARGE_JOB_BYTES) collectAfterJob();
  return { outcome, map };
}

function restore({ id, source }: HeldMap): JobResult[] {
  shelf.restore(id, asBuffer(source));
  if (source.length > LARGE_JOB_BYTES) collectAfterJob();
  free([source]);
  return [];
}

function asBuffer({ buffer, byteOffset, length }: Uint8Array): Buffer {
  return Buffer.from(buffer, byteOffset, length);
}

function reply(results: JobResult[]): void {
  const moved = results.flatMap(({ outcome, map, body }) => [
    ...(Array.isArray(outcome) ? outcome : []),
    map?.added?.source,
    // Small bodies may share their memory.
    results.length === 1 ? body : undefined,
  ]);
  port.postMessage(results, buffersOf(moved));
}

// Compiles the validators now, or a new thread's first job would pay for that out of its deadline.
for (const operation of OPERATIONS) {
  if (operation.kind !== 'pair')
    execute(operation, Buffer.from(JSON.stringify(Object.values(operation.examples)[0].value)));
}

port.on('message', (message: ToWorker) => {
  if ('evicted' in message) shelf.drop(message.evicted);
  else reply('source' in message ? restore(message) : workThrough(message));
});
// Shows that the worker is up.
reply([]);
