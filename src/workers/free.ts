import { MessageChannel } from 'node:worker_threads';

const { port1: nowhere } = new MessageChannel();
nowhere.close();

/** Frees the chunks' memory now, by moving it to a closed port. The collector would let hundreds of MiB pile up. */
export function free(chunks: readonly Uint8Array[]): void {
  nowhere.postMessage(
    null,
    chunks.map((chunk) => chunk.buffer as ArrayBuffer),
  );
}
