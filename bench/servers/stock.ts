// A plain Fastify app: no schemas, and textbook formulas. Its default logger makes two writes a request. With
// BUFFERED_LOG set it logs as the service does: one line a request, written in blocks.
import Fastify, { LogController } from 'fastify';
import pino from 'pino';
import { ROUTES } from '../support/routes.js';

const buffered = process.env.BUFFERED_LOG !== undefined;

const app = Fastify({
  logger: buffered ? { base: null, stream: pino.destination({ minLength: 12_000, sync: true }) } : true,
  logController: new LogController({ disableRequestLogging: buffered }),
});
if (buffered) {
  app.addHook('onResponse', ({ log, method, url }, reply, done) => {
    log.info({ method, url, status: reply.statusCode, ms: Math.round(reply.elapsedTime * 100) / 100 });
    done();
  });
}
for (const route of ROUTES) app.post(route.path, (request) => route.textbook(request.body as never));
await app.listen({ port: Number(process.env.PORT), host: '127.0.0.1' });
