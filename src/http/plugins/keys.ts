import { createHash, timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import fp from 'fastify-plugin';
import { refusal } from '../refusal.js';

const BEARER = /^bearer +(\S+)$/i;

/** Digests have one length, so a comparison's time tells nothing of a key's. */
function digest(key: string): Buffer {
  return createHash('sha256').update(key).digest();
}

/** Guards the routes of the scope in which it is registered. */
export const keys = fp(async (app: FastifyInstance, { apiKeys }: { apiKeys: readonly string[] }) => {
  if (apiKeys.length === 0) return;
  const digests = apiKeys.map(digest);
  const isKey = (sent: Buffer): boolean => digests.filter((known) => timingSafeEqual(known, sent)).length > 0;
  app.addHook('onRequest', function checkKey(request, _reply, done) {
    const token = BEARER.exec(request.headers.authorization ?? '')?.[1];
    if (token !== undefined && isKey(digest(token))) return done();
    const detail =
      token === undefined ? 'Send the header "Authorization: Bearer <key>"' : 'The bearer token is not one of the keys';
    done(refusal('unauthorized', detail, { 'www-authenticate': 'Bearer' }));
  });
});
