import type { IncomingHttpHeaders } from 'node:http';
import { quote } from '../solver/errors.js';
import { Problem } from '../solver/problem.js';
import type { Exchange } from './exchange.js';

const JSON_TYPE = /^application\/(?:[\w.-]+\+)?json\s*(?:;|$)/i;

export function contentTypeProblem(sent: string | undefined): Problem {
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

/** Reads a JSON body of at most `limit` bytes, or refuses the request. */
export function readBody(exchange: Exchange, limit: number, onBody: (bytes: Buffer) => void): void {
  const { request } = exchange;
  const problem =
    mediaProblem(request.headers) ?? (Number(request.headers['content-length']) > limit && sizeProblem(limit));
  if (problem) {
    exchange.refuse(problem);
    return;
  }

  const chunks: Buffer[] = [];
  let size = 0;
  const onEnd = (): void => onBody(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks, size));
  const onData = (chunk: Buffer): void => {
    size += chunk.length;
    chunks.push(chunk);
    if (size <= limit) return;
    request.off('data', onData).off('end', onEnd);
    exchange.refuse(sizeProblem(limit));
  };
  request.on('data', onData).on('end', onEnd);
}
