import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { refusal } from '../refusal.js';

const WELL = { status: 'ok' };

export async function healthRoutes(app: FastifyInstance): Promise<void> {
  app.get('/health/live', function reportLive() {
    return WELL;
  });
  app.get('/health/ready', function reportReady() {
    return app.shutdown.begun ? refusal('overloaded', 'The service is shutting down') : WELL;
  });
}

export async function metricsRoute(app: FastifyInstance): Promise<void> {
  const { registry } = app.metrics;
  // Scrapes that arrive together share one rendering, which takes milliseconds.
  let rendering: Promise<string> | undefined;
  app.get('/metrics', function reportMetrics(_request, reply) {
    reply.type(registry.contentType);
    rendering ??= nextTurn()
      .then(() => registry.metrics())
      .finally(() => {
        rendering = undefined;
      });
    return rendering;
  });
}
