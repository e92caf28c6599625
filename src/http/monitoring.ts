import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { Problem } from '../api/problem.js';
import type { Guard } from './auth.js';

const WELL = '{"status":"ok"}';

export function addMonitoring(app: FastifyInstance, letIn: Guard): void {
  const { service } = app;
  const { registry } = service.metrics;
  app.get('/health/live', ({ exchange }) => exchange.answer(WELL));
  app.get('/health/ready', ({ exchange }) => {
    if (service.closing) exchange.refuse(new Problem('overloaded', 'The service is shutting down'));
    else exchange.answer(WELL);
  });
  // Scrapes that arrive together share one rendering, which takes milliseconds.
  let rendering: Promise<string> | undefined;
  app.get('/metrics', ({ exchange }) => {
    if (!letIn(exchange)) return;
    rendering ??= nextTurn()
      .then(() => registry.metrics())
      .finally(() => {
        rendering = undefined;
      });
    rendering.then(
      (text) => exchange.open && exchange.answer(text, registry.contentType),
      (bug) => exchange.fail(bug),
    );
  });
}
