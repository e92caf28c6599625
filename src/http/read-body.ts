import type { Readable } from 'node:stream';
import { LEAST_BYTES, SMALL_BYTES } from '../workers/admission.js';
import type { Refusal } from './refusal.js';

const NOTHING = Buffer.alloc(0);

/**
 * Gathers a body into one buffer, asking `makeRoom` before each growth. Fastify's own reader counts no budget, and
 * holds a body twice over. `most` is the declared size, or else the limit.
 */
export function readBody(
  payload: Readable,
  most: number,
  reserved: number,
  makeRoom: (bytes: number) => Refusal | undefined,
  done: (outcome: Buffer | Refusal) => void,
): void {
  let body: Buffer = NOTHING;
  let size = 0;
  const end = (outcome: Buffer | Refusal): void => {
    payload.off('data', append).off('end', finish);
    body = NOTHING;
    done(outcome);
  };
  const finish = (): void => end(body.subarray(0, size));
  const append = (chunk: Buffer): void => {
    const needed = size + chunk.length;
    if (needed > body.length) {
      // Spare room must not move a body into the next budget.
      const ceiling = [LEAST_BYTES, SMALL_BYTES].find((line) => needed <= line) ?? most;
      const room = Math.max(needed, reserved, Math.min(4 * body.length, ceiling, most));
      const refused = makeRoom(room);
      if (refused !== undefined) {
        end(refused);
        return;
      }
      const larger = Buffer.allocUnsafe(room);
      body.copy(larger, 0, 0, size);
      body = larger;
    }
    body.set(chunk, size);
    size = needed;
  };
  payload.on('data', append).on('end', finish);
}
