import type { IncomingHttpHeaders } from 'node:http';
import { maxBodyBytes, type Operation } from '../api/operation.js';
import { Problem } from '../api/problem.js';
import { quote } from '../solver/errors.js';
import { LEAST_BYTES, SMALL_BYTES } from '../workers/admission.js';
import type { Exchange } from './exchange.js';

const JSON_TYPE = /^application\/(?:[\w.-]+\+)?json\s*(?:;|$)/i;

function contentTypeProblem(sent: string | undefined): Problem {
  const got = sent === undefined ? 'none' : quote(sent);
  return new Problem('unsupported_media_type', `Send the header "Content-Type: application/json"; got ${got}`);
}

function mediaProblem(headers: IncomingHttpHeaders): Problem | undefined {
  const type = headers['content-type'];
  if (type !== 'application/json' && !JSON_TYPE.test(type ?? '')) return contentTypeProblem(type);
  const encoding = headers['content-encoding'];
  if (!encoding || encoding.toLowerCase() === 'identity') return undefined;
  return new Problem(
    'unsupported_media_type',
    `Send the body uncompressed, with no Content-Encoding; got ${quote(encoding)}`,
  );
}

function sizeProblem(limit: number): Problem {
  const size = limit >= 1 << 20 ? `${limit >> 20} MiB` : `${limit >> 10} KiB`;
  return new Problem('body_too_large', `The body is over this route's limit of ${size}`);
}

/** An ordinary single call is never shed: its body costs less than its connection. */
function admitBody(exchange: Exchange, operation: Operation, bytes: number): boolean {
  if (operation.kind === 'pair') return bytes <= LEAST_BYTES || exchange.admit('singleCalls', bytes);
  return exchange.admit(bytes > SMALL_BYTES ? 'largeBodies' : 'smallBulk', bytes);
}

const NOTHING = Buffer.alloc(0);

/** Reads the body, or refuses the request. A batch's or a scene's body owns its memory, so a worker can take it. */
export function readBody(exchange: Exchange, operation: Operation, onBody: (bytes: Buffer) => void): void {
  const { request } = exchange;
  const limit = maxBodyBytes(operation);
  const declared = Number(request.headers['content-length'] ?? Number.NaN);
  const problem = mediaProblem(request.headers) ?? (declared > limit && sizeProblem(limit));
  if (problem) {
    exchange.refuse(problem);
    return;
  }
  // Large uploads reserve their room, or a crowd of them would all be refused half way. Small ones pay as they
  // arrive, or a few silent callers could take all the room.
  let room = declared > SMALL_BYTES ? declared : 0;
  if (!admitBody(exchange, operation, room)) return;
  if (request.headers.expect !== undefined && request.httpVersionMinor > 0) exchange.response.writeContinue();

  let body: Buffer = NOTHING;
  let size = 0;
  const append = (chunk: Buffer): boolean => {
    const needed = size + chunk.length;
    if (needed > limit) {
      exchange.refuse(sizeProblem(limit));
      return false;
    }
    if (needed > room) {
      // Spare room must not move a body into the next budget.
      const ceiling = [LEAST_BYTES, SMALL_BYTES].find((line) => needed <= line) ?? limit;
      room = Math.min(Math.max(needed, 4 * room), ceiling, declared || limit);
      if (!admitBody(exchange, operation, room)) return false;
    }
    if (operation.kind === 'pair' && chunk.length === declared) body = chunk;
    else {
      if (body.length < room) body = regrown(body, size, room);
      body.set(chunk, size);
    }
    size = needed;
    return true;
  };
  const onEnd = (): void => {
    const whole = size === 0 ? Buffer.allocUnsafeSlow(0) : body;
    body = NOTHING;
    if (exchange.open) onBody(size === whole.length ? whole : whole.subarray(0, size));
  };
  const onData = (chunk: Buffer): void => {
    if (exchange.open && append(chunk)) return;
    body = NOTHING;
    request.off('data', onData).off('end', onEnd);
  };
  request.on('data', onData).on('end', onEnd);
}

function regrown(body: Buffer, size: number, room: number): Buffer {
  const larger = Buffer.allocUnsafeSlow(room);
  body.copy(larger, 0, 0, size);
  return larger;
}
