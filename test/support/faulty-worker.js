// The real worker, but for scenes whose first body has one of these ids.
import { OPERATIONS } from '../../dist/api/operations/index.js';
import '../../dist/workers/worker.js';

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

for (const operation of OPERATIONS) {
  const { solve } = operation;
  operation.solve = (request) => {
    FAULTS[request.bodies?.[0]?.id]?.();
    return solve(request);
  };
}
