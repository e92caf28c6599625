// The real worker, but for scenes whose first body has one of these ids.
import work from '../../dist/workers/worker.js';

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

export default (job) => {
  FAULTS[/"id":"(\w+)"/.exec(Buffer.from(job?.body.subarray(0, 200) ?? []).toString())?.[1]]?.();
  return work(job);
};
