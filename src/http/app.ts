import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { OPERATIONS } from '../api/operations/index.js';
import { Problem } from '../solver/problem.js';
import { Admission, type Budgets, budgetsFor } from '../workers/admission.js';
import { Pool } from '../workers/pool.js';
import { guardWith } from './auth.js';
import { addDocs } from './docs.js';
import { Exchange } from './exchange.js';
import { refuseConnection, refuseForFramework, refuseStalled, refuseUnrouted } from './failures.js';
import { Metrics } from './metrics.js';
import { serveOperation } from './operations.js';
import { addPlayground } from './playground.js';
import { type Service, type Timeouts, timeoutsFor } from './service.js';
import { drainOnClose } from './shutdown.js';

declare module 'fastify' {
  interface FastifyInstance {
    service: Service;
  }
  interface FastifyRequest {
    exchange: Exchange;
  }
}

export interface AppOptions {
  logger: Logger;
  workers: number;
  solveTimeoutMs: number;
  apiKeys: readonly string[];
  /** These three let tests meet a limit or a dying worker at once. */
  timeouts?: Partial<Timeouts>;
  budgets?: Partial<Budgets>;
  workerFile?: string;
}

export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const service = createService(options);
  const app = createServer(service);
  const guard = guardWith(options.apiKeys);

  app.addHook('onRequest', (request, reply, done) => {
    const exchange = new Exchange(service, request.raw, reply.raw);
    request.exchange = exchange;
    if (request.is404) return refuseUnrouted(app, exchange);
    exchange.route = routeLabel(request);
    const guarded = request.method === 'POST' || exchange.route === '/metrics';
    const problem = guarded ? guard(request.headers.authorization) : undefined;
    return problem === undefined ? done() : exchange.refuse(problem);
  });

  for (const operation of OPERATIONS)
    app.post(operation.path, (request) => serveOperation(operation, request.exchange));
  addServiceRoutes(app, service);
  drainOnClose(app, service);
  await Promise.all([addPages(app), service.pool.started()]);
  return app;
}

function createService({ logger, workers, solveTimeoutMs, ...overrides }: AppOptions): Service {
  const timeouts = { ...timeoutsFor(solveTimeoutMs), ...overrides.timeouts };
  const admission = new Admission({ ...budgetsFor(workers), ...overrides.budgets });
  const metrics = new Metrics();
  const pool = new Pool(
    { workers, solveTimeoutMs, queueTimeoutMs: timeouts.queue, workerFile: overrides.workerFile },
    (cause) => metrics.countLoss(cause),
  );
  metrics.watch(pool, admission);
  return { logger, metrics, admission, pool, timeouts, closing: false };
}

/** A server with no routes, on which every failure is a problem. */
function createServer(service: Service): FastifyInstance {
  const { timeouts } = service;
  const app: FastifyInstance = Fastify({
    return503OnClosing: false,
    requestTimeout: timeouts.request,
    connectionTimeout: timeouts.stall,
    http: { headersTimeout: timeouts.headers, connectionsCheckingInterval: timeouts.headers / 10 },
    clientErrorHandler: (error, socket) => refuseConnection(service, error, socket),
    frameworkErrors: (error: FastifyError, request: FastifyRequest, reply: FastifyReply) =>
      refuseForFramework(error, new Exchange(service, request.raw, reply.raw)),
  });
  app.server.on('timeout', refuseStalled);
  app.decorate('service', service);
  app.decorateRequest('exchange');
  // Operations read their own bodies, as bytes.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _body, done) => done(null));
  app.setNotFoundHandler((request) => refuseUnrouted(app, request.exchange));
  app.setErrorHandler<FastifyError>((error, request) => refuseForFramework(error, request.exchange));
  return app;
}

/** A page's files count as the page. */
function routeLabel(request: FastifyRequest): string {
  const route = request.routeOptions.url as string;
  return request.method === 'POST' ? route : route.replace(/^(\/docs|\/playground)\/.*/, '$1');
}

function addServiceRoutes(app: FastifyInstance, service: Service): void {
  const { registry } = service.metrics;
  app.get('/health/live', ({ exchange }) => exchange.answer('{"status":"ok"}'));
  app.get('/health/ready', ({ exchange }) => {
    if (service.closing) exchange.refuse(new Problem('overloaded', 'The service is shutting down'));
    else exchange.answer('{"status":"ok"}');
  });
  app.get('/metrics', ({ exchange }) => {
    registry.metrics().then(
      (text) => exchange.answer(text, registry.contentType),
      (bug) => exchange.fail(bug),
    );
  });
}

async function addPages(app: FastifyInstance): Promise<void> {
  await app.register(async (pages) => {
    // Fastify sends these answers, not the exchange.
    pages.addHook('onSend', async (request, reply) => {
      reply.header('x-request-id', request.exchange.id);
      if (app.service.closing) reply.header('connection', 'close');
    });
    await addDocs(pages);
    await addPlayground(pages);
  });
}
