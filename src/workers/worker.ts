import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import { execute } from '../api/execute.js';
import type { Operation } from '../api/operation.js';
import { OPERATIONS } from '../api/operations/index.js';
import { Problem } from '../api/problem.js';
import { serialize, sizeOf } from '../api/serialize.js';
import { watched } from '../solver/checkpoint.js';
import {
  type Errand,
  type FromWorker,
  type Job,
  type JobResult,
  Stop,
  type ToWorker,
  TRIAL_BYTES,
  type Trial,
  type WorkerData,
} from './job.js';
import { WorkerMaps } from './map-shelf.js';
import { asBuffer, buffersOf, collectAfterJob, collectIfCrowded, free, LARGE_JOB_BYTES } from './memory.js';
import { withTimeLimit } from './trial.js';

/** Of jobs that are tried together, none is started after this, so that those that are done don't wait long. */
const GROUP_WORK_MS = 2;
/** How often an errand looks for messages. */
const LOOK_MS = 0.25;

const port = parentPort as MessagePort;
const operations = new Map(OPERATIONS.map((operation) => [operation.id, operation]));
const { budget, solveTimeoutMs } = workerData as WorkerData;
const maps = new WorkerMaps(budget);

function receive(message: ToWorker): void {
  if (message.kind === 'evict') maps.drop(message.id);
  else if (message.kind === 'try') reply('trial', tryEach(message));
  else if (message.kind !== 'abandon') reply('errand', carryOut(message));
}

function tryEach({ jobs, limitMs }: Trial): JobResult[] {
  const until = performance.now() + GROUP_WORK_MS;
  const results: JobResult[] = [];
  for (const job of jobs) {
    results.push(withTimeLimit(limitMs, () => work(job)));
    if (performance.now() > until) break;
  }
  return results;
}

function carryOut(errand: Errand): JobResult[] {
  if (errand.kind === 'run') return [watched(errandWatcher(solveTimeoutMs), () => work(errand.job))];
  watched(errandWatcher(Number.POSITIVE_INFINITY), () => maps.restore(errand.id, asBuffer(errand.source)));
  if (errand.source.length > LARGE_JOB_BYTES) collectAfterJob();
  free([errand.source]);
  return [];
}

/**
 * Stops an errand at its deadline, and meanwhile runs trials at its checkpoints. Their time is not counted against the
 * errand, and each is followed by as long again for the errand, so that it can't starve.
 */
function errandWatcher(limitMs: number): () => void {
  let deadline = performance.now() + limitMs;
  let nextLook = 0;
  return () => {
    const now = performance.now();
    if (now > deadline) throw new Stop('deadline');
    if (now < nextLook) return;
    const message: ToWorker | undefined = receiveMessageOnPort(port)?.message;
    if (message?.kind === 'abandon') throw new Stop('caller_left');
    if (message !== undefined) receive(message);
    const lentMs = performance.now() - now;
    deadline += lentMs;
    nextLook = now + 2 * lentMs + LOOK_MS;
  };
}

function work({ operationId, body }: Job): JobResult {
  const operation = operations.get(operationId) as Operation;
  const inputBytes = body.length;
  const result: JobResult = {};
  const shelf = maps.shelf((report) => {
    result.map = report;
  });
  try {
    const answer = execute(operation, asBuffer(body), shelf);
    if (result.map?.kind === 'lacked' && inputBytes > TRIAL_BYTES) result.body = body;
    else if (inputBytes > LARGE_JOB_BYTES) {
      // Makes room for the answer's bytes. A batch has dropped its queries as it went.
      free([body]);
      if (operation.kind === 'scene') collectIfCrowded();
    }
    result.outcome = answer instanceof Problem ? answer : serialize(answer);
  } catch (error) {
    if (error instanceof Stop) result.stopped = error.cause;
    else result.bug = error;
  }
  const outputBytes = Array.isArray(result.outcome) ? sizeOf(result.outcome) : 0;
  const wasLongInVain = result.stopped === 'deadline' || result.stopped === 'caller_left';
  if (wasLongInVain || inputBytes + outputBytes > LARGE_JOB_BYTES) collectAfterJob();
  return result;
}

function reply(kind: FromWorker['kind'], results: JobResult[]): void {
  const moved = results.flatMap(({ outcome, map, body }) => [
    ...(Array.isArray(outcome) ? outcome : []),
    map?.added?.source,
    body,
  ]);
  port.postMessage({ kind, results } satisfies FromWorker, buffersOf(moved));
}

// Compiles the validators now, or a new thread's first job would pay for that out of its deadline.
for (const operation of OPERATIONS) {
  if (operation.kind !== 'pair')
    execute(operation, Buffer.from(JSON.stringify(Object.values(operation.examples)[0].value)));
}

port.on('message', receive);
reply('ready', []);
