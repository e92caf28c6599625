// The real worker, but for scenes whose first body has one of these ids. Only `hang` passes no checkpoints.
import { OPERATIONS } from '../../dist/api/operations/index.js';
import { checkpoint } from '../../dist/solver/checkpoint.js';
import { WorkerMaps } from '../../dist/workers/map-shelf.js';
import '../../dist/workers/worker.js';

/** Stands for work that takes so long, and leaves the processor free. */
function dawdle(ms) {
  for (let left = ms; left > 0; left--) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    checkpoint(1000);
  }
}

const FAULTS = {
  spin: () => dawdle(Number.POSITIVE_INFINITY),
  nap: () => dawdle(400),
  blink: () => dawdle(4),
  hang: () => {
    for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
  },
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

// A held map with a body called "slow" takes long to prepare again.
const { restore } = WorkerMaps.prototype;
WorkerMaps.prototype.restore = function (id, source) {
  if (source.includes('"slow"')) dawdle(800);
  restore.call(this, id, source);
};
