import type { FastifyInstance } from 'fastify';
import fp from 'fastify-plugin';
import { Pool, type PoolOptions } from '../../workers/pool.js';

declare module 'fastify' {
  interface FastifyInstance {
    pool: Pool;
  }
}

type Options = Pick<PoolOptions, 'workers' | 'solveTimeoutMs' | 'workerFile'>;

export const workers = fp(async (app: FastifyInstance, options: Options) => {
  const pool = new Pool({
    ...options,
    queueTimeoutMs: app.timeouts.queue,
    onShed: () => app.metrics.countRefusal('queueTimeout'),
    onLoss: (cause) => app.metrics.countLoss(cause),
    onError: (err) => app.log.error({ err }, 'a worker failed'),
  });
  app.metrics.watchPool(pool);
  app.decorate('pool', pool);
  app.addHook('onReady', () => pool.started()).addHook('onClose', () => pool.close());
});
