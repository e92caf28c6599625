// All tuning of V8 and its collector, but for the flag in `npm start` and the image.
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { MessageChannel, type ResourceLimits } from 'node:worker_threads';

const MIB = 1024 * 1024;

/** Well over what any request needs: running out inside JSON.parse would end the process, not only the thread. */
const WORKER_HEAP_MIB = 1024;
/** Node 20's default, a quarter of Node 24's. */
const WORKER_SEMI_SPACE_MIB = 16;

/** Bytes in and out. An idle V8 would keep so large a job's garbage, up to ten times its size, for ever. */
export const LARGE_JOB_BYTES = 8 * MIB;
/** A forced collection holds up the job, so only a heap over this is worth one during work. */
const CROWDED_HEAP_BYTES = 128 * MIB;
const IDLE_MS = 500;

/** Call it before a thread starts. `mapBytes` is the most that its maps may hold. */
export function prepareWorkerHeap(mapBytes: number): ResourceLimits {
  // `npm start` and the image give the main thread less by this flag, which would outrank a limit returned here.
  setFlagsFromString(`--max-semi-space-size=${WORKER_SEMI_SPACE_MIB}`);
  return { maxOldGenerationSizeMb: WORKER_HEAP_MIB + Math.ceil(mapBytes / MIB) };
}

let collect: (() => void) | undefined;

export function collectGarbage(): void {
  if (collect === undefined) {
    setFlagsFromString('--expose-gc');
    collect = runInNewContext('gc') as () => void;
  }
  collect();
  maps.dropped = 0;
}

/** What this thread's maps hold, and what the dropped ones hold until the next forced collection. */
const maps = { live: 0, dropped: 0 };

export function collectIfCrowded(): void {
  if (getHeapStatistics().used_heap_size + maps.dropped > CROWDED_HEAP_BYTES + maps.live) collectGarbage();
}

/** Hears of a map that is added, or with negative bytes of one that is dropped. */
export function countAsLive(bytes: number): void {
  maps.live += bytes;
  maps.dropped += Math.max(0, -bytes);
  if (maps.dropped > LARGE_JOB_BYTES) collectAfterJob();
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
  nowhere.postMessage(null, buffersOf(chunks));
}

/** The same bytes, with no copy. A Buffer loses its class on its way to another thread. */
export function asBuffer({ buffer, byteOffset, length }: Uint8Array): Buffer {
  return Buffer.from(buffer, byteOffset, length);
}

/** A transfer list. */
export function buffersOf(chunks: readonly (Uint8Array | undefined)[]): ArrayBuffer[] {
  return chunks.filter((chunk) => chunk !== undefined).map((chunk) => chunk.buffer as ArrayBuffer);
}
