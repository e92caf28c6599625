import { createHash, timingSafeEqual } from 'node:crypto';
import { Problem } from '../api/problem.js';
import type { Exchange } from './exchange.js';

const BEARER = /^bearer +(\S+)$/i;

/** Whether a request may go on. If not, it has been refused. */
export type Guard = (exchange: Exchange) => boolean;

/** Digests have one length, so a comparison's time tells nothing of a key's. */
function digest(key: string): Buffer {
  return createHash('sha256').update(key).digest();
}

export function guardWith(keys: readonly string[]): Guard {
  const digests = keys.map(digest);
  const isKey = (sent: Buffer): boolean => digests.filter((known) => timingSafeEqual(known, sent)).length > 0;
  return (exchange) => {
    if (digests.length === 0) return true;
    const token = BEARER.exec(exchange.request.headers.authorization ?? '')?.[1];
    if (token !== undefined && isKey(digest(token))) return true;
    const detail =
      token === undefined ? 'Send the header "Authorization: Bearer <key>"' : 'The bearer token is not one of the keys';
    exchange.refuse(new Problem('unauthorized', detail));
    return false;
  };
}
