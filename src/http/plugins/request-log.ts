import type { FastifyInstance } from 'fastify';
import fp from 'fastify-plugin';

const LONGEST_LOGGED_URL = 200;

/** One line a request, under the id that its answer carries. */
export const requestLog = fp(async (app: FastifyInstance) => {
  app.addHook('onRequest', function logRequest(request, reply, done) {
    reply.header('x-request-id', request.id);
    request.onEnd.push((status) => {
      const line = {
        method: request.method,
        url: loggedUrl(request.originalUrl),
        status,
        code: reply.problem?.code,
        ms: Math.round(reply.elapsedTime * 100) / 100,
      };
      if (reply.bug === undefined) request.log.info(line);
      else request.log.error({ ...line, err: reply.bug });
    });
    done();
  });
});

/** No route reads the query, and a mistaken caller may have put its key there. */
function loggedUrl(url: string): string {
  const query = url.indexOf('?');
  return url.slice(0, query >= 0 && query < LONGEST_LOGGED_URL ? query : LONGEST_LOGGED_URL);
}
