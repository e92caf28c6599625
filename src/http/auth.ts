import { createHash, timingSafeEqual } from 'node:crypto';
import { Problem } from '../solver/problem.js';

const BEARER = /^bearer +(\S+)$/i;

/** Gives a Problem unless the Authorization header holds a key. */
export type Guard = (authorization: string | undefined) => Problem | undefined;

/** Digests have one length, so a comparison's time tells nothing of a key's. */
function digest(key: string): Buffer {
  return createHash('sha256').update(key).digest();
}

export function guardWith(keys: readonly string[]): Guard {
  const digests = keys.map(digest);
  return (authorization) => {
    if (digests.length === 0) return undefined;
    const token = BEARER.exec(authorization ?? '')?.[1];
    if (token === undefined) return new Problem('unauthorized', 'Send the header "Authorization: Bearer <key>"');
    const sent = digest(token);
    const matches = digests.filter((known) => timingSafeEqual(known, sent));
    return matches.length > 0 ? undefined : new Problem('unauthorized', 'The bearer token is not one of the keys');
  };
}
