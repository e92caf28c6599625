// All tuning of V8 and its collector, but for the flag in `npm start` and the image.
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { MessageChannel, type ResourceLimits } from 'node:worker_threads';

/** Well over what any request needs: running out inside JSON.parse would end the process, not only the thread. */
const WORKER_HEAP_MIB = 1024;
/** Node 20's default, a quarter of Node 24's. */
const WORKER_SEMI_SPACE_MIB = 16;

/** Bytes in and out. An idle V8 would keep so large a job's garbage, up to ten times its size, for ever. */
export const LARGE_JOB_BYTES = 8 * 1024 * 1024;
/** A forced collection holds up the job, so only a heap over this is worth one during work. */
const CROWDED_HEAP_BYTES = 128 * 1024 * 1024;
const IDLE_MS = 500;

/** Call it before a thread starts. */
export function prepareWorkerHeap(): ResourceLimits {
  // `npm start` and the image give the main thread less by this flag, which would outrank a limit returned here.
  setFlagsFromString(`--max-semi-space-size=${WORKER_SEMI_SPACE_MIB}`);
  return { maxOldGenerationSizeMb: WORKER_HEAP_MIB };
}

let collect: (() => void) | undefined;

export function collectGarbage(): void {
  if (collect === undefined) {
    setFlagsFromString('--expose-gc');
    collect = runInNewContext('gc') as () => void;
  }
  collect();
}

export function collectIfCrowded(): void {
  if (getHeapStatistics().used_heap_size > CROWDED_HEAP_BYTES) collectGarbage();
}

let idleTimer: NodeJS.Timeout | undefined;

/** Call it as a large job ends. What is not worth collecting at once waits for a pause in such jobs. */
export function collectAfterJob(): void {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(collectGarbage, IDLE_MS).unref();
  setImmediate(collectIfCrowded);
}

const { port1: nowhere } = new MessageChannel();
nowhere.close();

/** Frees the chunks' memory now, by moving it to a closed port. The collector would let hundreds of MiB pile up. */
export function free(chunks: readonly Uint8Array[]): void {
  nowhere.postMessage(
    null,
    chunks.map((chunk) => chunk.buffer as ArrayBuffer),
  );
}
