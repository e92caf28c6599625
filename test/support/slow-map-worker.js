// The faulty worker, but slow to prepare a held map. A query with the id "stall" never ends once it has the map.
import { parentPort } from 'node:worker_threads';

let hasMap = false;
parentPort.on('message', (message) => {
  if (message.source !== undefined) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600);
    hasMap = true;
  } else if (hasMap && Buffer.from(message[0]?.body ?? []).includes('"stall"')) for (;;);
});
await import('./faulty-worker.js');
