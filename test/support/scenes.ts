import { fileURLToPath } from 'node:url';
import { circle, dot } from './shapes.js';

export const FAULTY_WORKER = fileURLToPath(new URL('faulty-worker.js', import.meta.url));

export const PAIR = JSON.stringify({ a: circle(0, 0, 1), b: circle(2, 0, 1) });

/** The request's JSON, made too long for the main thread to try. */
export const forWorker = (request) => JSON.stringify(request).padEnd(16 * 1024 + 1);

/** Two touching discs, for /scene/overlaps on a worker. The id may name a fault of the faulty worker. */
export const scene = (id = 'plain') => forWorker({ bodies: [circle(0, 0, 1, { id }), circle(2, 0, 1)] });

/** A small request for /scene/overlaps, whose answer of 20 MB outgrows any socket's buffers. */
export const CROWD = JSON.stringify({ bodies: Array.from({ length: 550 }, () => dot(0, 0)) });
