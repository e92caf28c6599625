// The real worker, but for scenes whose first body has one of these ids.
import { parentPort } from 'node:worker_threads';

const FAULTS = {
  spin: () => {
    for (;;);
  },
  nap: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600),
  die: () => process.exit(1),
  throw: () => {
    throw new Error('a secret');
  },
};

parentPort.on('message', (job) => {
  FAULTS[/"id":"(\w+)"/.exec(Buffer.from(job.body?.subarray(0, 200) ?? []).toString())?.[1]]?.();
});
// Its listener must come second.
await import('../../dist/workers/worker.js');
