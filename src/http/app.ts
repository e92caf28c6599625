import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Operation } from '../api/operation.js';
import { OPERATIONS } from '../api/operations/index.js';
import { Admission, type Budgets, budgetsFor } from '../workers/admission.js';
import { Pool } from '../workers/pool.js';
import { type Guard, guardWith } from './auth.js';
import { addDocs } from './docs.js';
import { Exchange } from './exchange.js';
import type { Log } from './log.js';
import { Metrics } from './metrics.js';
import { addMonitoring } from './monitoring.js';
import { serveOperation } from './operations.js';
import { addPlayground } from './playground.js';
import { createServer } from './server.js';
import { type Service, type Timeouts, timeoutsFor } from './service.js';
import { drainOnClose } from './shutdown.js';

const BY_PATH = new Map<string | undefined, Operation>(OPERATIONS.map((operation) => [operation.path, operation]));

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
  const letIn = guardWith(options.apiKeys);
  const serve = (operation: Operation, exchange: Exchange): void => {
    exchange.route = operation.path;
    if (letIn(exchange)) serveOperation(operation, exchange);
  };
  const app = createServer(service, (request, response) => {
    // A URL spelt just as in the table needs no routing, which saves a twentieth of a single call.
    const operation = request.method === 'POST' ? BY_PATH.get(request.url) : undefined;
    if (operation !== undefined) serve(operation, new Exchange(service, request, response));
    return operation !== undefined;
  });

  for (const operation of OPERATIONS) {
    // An operation reads its own body, as bytes, so it takes over before Fastify's parsing and never reaches a handler.
    const onRequest = ({ exchange }: FastifyRequest): void => serve(operation, exchange);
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
