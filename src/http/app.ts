import type { FastifyBaseLogger, FastifyInstance } from 'fastify';
import type { Config } from '../config.js';
import { type Budgets, budgetsFor } from '../workers/admission.js';
import { admission } from './plugins/admission.js';
import { connectionFaults } from './plugins/connection-faults.js';
import { cors } from './plugins/cors.js';
import { drain } from './plugins/drain.js';
import { inFlight } from './plugins/in-flight.js';
import { keys } from './plugins/keys.js';
import { metrics } from './plugins/metrics.js';
import { problems } from './plugins/problems.js';
import { requestLog } from './plugins/request-log.js';
import { docsRoutes } from './routes/docs.js';
import { healthRoutes, metricsRoute } from './routes/monitoring.js';
import { operationRoutes } from './routes/operations.js';
import { playgroundRoutes } from './routes/playground.js';
import { createServer } from './server.js';
import { type Timeouts, timeoutsFor } from './timeouts.js';

export interface AppOptions
  extends Pick<Config, 'workers' | 'solveTimeoutMs' | 'mapCacheBytes' | 'apiKeys' | 'corsOrigins'> {
  logger: FastifyBaseLogger;
  /** These three let tests meet a limit or a dying worker at once. */
  timeouts?: Partial<Timeouts>;
  budgets?: Partial<Budgets>;
  workerFile?: string;
}

/** Hooks run in the order in which their plugins are registered here. Each has a name, which tracers give its span. */
export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const app = createServer(options.logger, { ...timeoutsFor(options.solveTimeoutMs), ...options.timeouts });
  await app
    .register(inFlight)
    .register(requestLog)
    .register(metrics)
    .register(cors, { origins: options.corsOrigins })
    .register(problems)
    .register(connectionFaults)
    .register(admission, { ...budgetsFor(options.workers), ...options.budgets })
    .register(drain)
    .register(async (guarded) => {
      guarded.register(keys, options).register(operationRoutes, options).register(metricsRoute);
    })
    .register(healthRoutes)
    .register(docsRoutes, options)
    .register(playgroundRoutes);
  return app;
}
