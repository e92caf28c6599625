import type { Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Refusal, refusal } from './refusal.js';

const NOTHING = Buffer.alloc(0);
const INFLATE_CHUNK_BYTES = 64 * 1024;

type MakeRoom = (bytes: number) => Refusal | undefined;
type Done = (outcome: Buffer | Error) => void;

/**
 * Gathers a body into one buffer, asking `makeRoom` for its bytes as they come. Fastify's own reader counts no budget,
 * and holds a body twice over. `most` is the declared size, or else the limit.
 */
export function readBody(payload: Readable, most: number, reserved: number, makeRoom: MakeRoom, done: Done): void {
  let body: Buffer = NOTHING;
  let size = 0;
  const end = (error?: Error): void => {
    payload.off('data', append).off('end', end).off('error', end);
    done(error ?? body.subarray(0, size));
    body = NOTHING; // A refusal's stack trace keeps this closure alive.
  };
  const append = (chunk: Buffer): void => {
    const needed = size + chunk.length;
    const refused = makeRoom(Math.max(needed, reserved));
    if (refused !== undefined) return void end(refused);
    if (needed > body.length) {
      // The spare room is not charged: the system gives a page no memory until it is written to.
      const larger = Buffer.allocUnsafe(Math.max(needed, reserved, Math.min(4 * body.length, most)));
      body.copy(larger, 0, 0, size);
      body = larger;
    }
    body.set(chunk, size);
    size = needed;
  };
  payload.on('data', append).on('end', end).on('error', end);
}

export function readGzipBody(upload: Readable, limit: number, makeRoom: MakeRoom, done: Done): void {
  const gunzip = createGunzip({ chunkSize: INFLATE_CHUNK_BYTES });
  let received = 0;
  upload.on('data', ({ length }: Buffer) => {
    received += length;
    // Empty blocks inflate to nothing, however many. No compressor doubles its input.
    if (received > 2 * limit) gunzip.destroy(makeRoom(received));
  });
  const broken = (why: string): void => done(refusal('invalid_json', `The body is not valid gzip: ${why}`));
  readBody(upload.pipe(gunzip), limit, 0, makeRoom, (outcome) => {
    gunzip.on('error', () => undefined).destroy();
    if (outcome instanceof Refusal) done(outcome);
    else if (outcome instanceof Error) broken(outcome.message);
    // At a zero after its end, zlib stops reading with no error.
    else if (gunzip.bytesWritten < received) broken('more bytes follow its end');
    else done(outcome);
  });
}
