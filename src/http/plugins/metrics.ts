import type { FastifyInstance } from 'fastify';
import fp from 'fastify-plugin';
import { Metrics, UNMATCHED } from '../../metrics/metrics.js';

declare module 'fastify' {
  interface FastifyInstance {
    metrics: Metrics;
  }
}

export const metrics = fp(async (app: FastifyInstance) => {
  app.decorate('metrics', new Metrics());
  const labels = new Map<string | undefined, string>();
  app.addHook('onRoute', function labelRoute({ method, url }) {
    // A page's files count as the page. The one OPTIONS route, for CORS, takes any path.
    labels.set(url, method === 'OPTIONS' ? 'preflight' : url.replace(/^(\/docs|\/playground)\/.*/, '$1'));
    if (method === 'POST') app.metrics.expectRoute(url);
  });
  app.addHook('onRequest', function measureRequest(request, reply, done) {
    const route = labels.get(request.routeOptions.url) ?? UNMATCHED;
    request.onEnd.push((status) => app.metrics.countRequest(route, status, reply.problem?.code, reply.elapsedTime));
    done();
  });
});
