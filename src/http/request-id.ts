import { randomBytes } from 'node:crypto';

/** UUIDs, trace ids and base64 fit. Nothing that fits needs escaping in a header, a log or a page. */
const WELL_FORMED = /^[\w.:;@|+/=-]{1,128}$/;

const PREFIX = randomBytes(6).toString('base64url');
let last = 0;

/** The caller's `X-Request-Id` if it is well-formed, else a new id. */
export function requestId(sent?: string | string[]): string {
  return typeof sent === 'string' && WELL_FORMED.test(sent) ? sent : `${PREFIX}-${(++last).toString(36)}`;
}
