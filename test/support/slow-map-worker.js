// The faulty worker, but slow to prepare a held map. A query with the id "stall" never ends once it has the map.
import { parentPort } from 'node:worker_threads';

let hasMap = false;
parentPort.on('message', ({ source, body = [] }) => {
  if (source !== undefined) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600);
    hasMap = true;
  } else if (hasMap && Buffer.from(body).includes('"stall"')) for (;;);
});
await import('./faulty-worker.js');
