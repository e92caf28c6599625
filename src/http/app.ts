import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { OPERATIONS } from '../api/operations/index.js';
import { Admission, type Budgets, budgetsFor } from '../workers/admission.js';
import { Pool } from '../workers/pool.js';
import { type Guard, guardWith } from './auth.js';
import { addDocs } from './docs.js';
import { Exchange } from './exchange.js';
import { refuseConnection, refuseForFramework, refuseStalled, refuseUnrouted } from './failures.js';
import type { Log } from './log.js';
import { Metrics } from './metrics.js';
import { addMonitoring } from './monitoring.js';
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
  log: Log;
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
  const letIn = guardWith(options.apiKeys);

  app.addHook('onRequest', (request, reply, done) => {
    const exchange = new Exchange(service, request.raw, reply.raw);
    request.exchange = exchange;
    if (request.is404) refuseUnrouted(app, exchange);
    else done();
  });

  for (const operation of OPERATIONS) {
    // An operation reads its own body, as bytes, so it takes over before Fastify's parsing and never reaches a handler.
    const onRequest = ({ exchange }: FastifyRequest): void => {
      exchange.route = operation.path;
      if (letIn(exchange)) serveOperation(operation, exchange);
    };
    app.post(operation.path, { onRequest }, () => undefined);
  }
  drainOnClose(app, service);
  await Promise.all([app.register(async (gets) => addGets(gets, letIn)), service.pool.started()]);
  return app;
}

function createService({ log, workers, solveTimeoutMs, ...overrides }: AppOptions): Service {
  const timeouts = { ...timeoutsFor(solveTimeoutMs), ...overrides.timeouts };
  const admission = new Admission({ ...budgetsFor(workers), ...overrides.budgets });
  const metrics = new Metrics();
  const pool = new Pool({
    workers,
    solveTimeoutMs,
    queueTimeoutMs: timeouts.queue,
    workerFile: overrides.workerFile,
    onLoss: (cause) => metrics.countLoss(cause),
    onError: (err) => log.logger.error({ err }, 'a worker failed'),
  });
  metrics.watch(pool, admission);
  return { log, metrics, admission, pool, timeouts, closing: false };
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
  // A caller that waits for 100 Continue is told to upload only once it is admitted.
  app.server.on('checkContinue', (request, response) => app.server.emit('request', request, response));
  app.server.on('timeout', refuseStalled);
  app.decorate('service', service);
  app.decorateRequest('exchange');
  app.setNotFoundHandler((request) => refuseUnrouted(app, request.exchange));
  app.setErrorHandler<FastifyError>((error, request) => refuseForFramework(error, request.exchange));
  return app;
}

async function addGets(app: FastifyInstance, letIn: Guard): Promise<void> {
  app.addHook('onRequest', async ({ exchange, routeOptions }) => {
    // A page's files count as the page.
    exchange.route = (routeOptions.url as string).replace(/^(\/docs|\/playground)\/.*/, '$1');
  });
  // For the answers that Fastify sends, not the exchange.
  app.addHook('onSend', async ({ exchange }, reply) => {
    reply.header('x-request-id', exchange.id);
    if (app.service.closing) reply.header('connection', 'close');
  });
  addMonitoring(app, letIn);
  await addDocs(app);
  await addPlayground(app);
}
