import fastifyCors from '@fastify/cors';
import type { FastifyInstance } from 'fastify';
import fp from 'fastify-plugin';

/** The most that Chromium allows. */
const PREFLIGHT_CACHE_SECONDS = 7200;

/** Lets pages on these origins call the service. A key is a header and not a cookie, so credentials stay off. */
export const cors = fp(async (app: FastifyInstance, { origins }: { origins: readonly string[] }) => {
  if (origins.length === 0) return;
  await app.register(fastifyCors, {
    origin: [...origins],
    exposedHeaders: ['x-request-id', 'retry-after', 'accept-encoding', 'allow', 'www-authenticate'],
    maxAge: PREFLIGHT_CACHE_SECONDS,
    // Its refusal of any other OPTIONS request would be plain text.
    strictPreflight: false,
  });
});
