import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { execute } from '../api/execute.js';
import { maxBodyBytes, type Operation } from '../api/operation.js';
import { OPERATIONS } from '../api/operations/index.js';
import { Problem } from '../solver/problem.js';
import { readBody } from './body.js';
import { addDocs } from './docs.js';
import { Exchange, type Service } from './exchange.js';
import { refuseConnection, refuseForFramework, refuseUnrouted } from './failures.js';
import { addPlayground } from './playground.js';
import { atEndOfTurn } from './turn.js';

declare module 'fastify' {
  interface FastifyRequest {
    exchange: Exchange;
  }
}

export interface AppOptions {
  logger: Logger;
}

export async function buildApp({ logger }: AppOptions): Promise<FastifyInstance> {
  const service: Service = { logger, closing: false };
  const app: FastifyInstance = Fastify({
    return503OnClosing: false,
    requestTimeout: 30_000,
    http: { headersTimeout: 10_000, connectionsCheckingInterval: 1000 },
    clientErrorHandler: (error, socket) => refuseConnection(service, error, socket),
    frameworkErrors: (error: FastifyError, request: FastifyRequest, reply: FastifyReply) =>
      refuseForFramework(error, new Exchange(service, request.raw, reply.raw)),
  });

  app.decorateRequest('exchange');
  app.addHook('onRequest', (request, reply, done) => {
    request.exchange = new Exchange(service, request.raw, reply.raw);
    if (request.is404) refuseUnrouted(app, request.exchange);
    else done();
  });
  app.addHook('preClose', async () => {
    service.closing = true;
  });
  // Operations read their own bodies, as bytes.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _body, done) => done(null));
  app.setNotFoundHandler((request) => refuseUnrouted(app, request.exchange));
  app.setErrorHandler<FastifyError>((error, request) => refuseForFramework(error, request.exchange));

  for (const operation of OPERATIONS)
    app.post(operation.path, (request) => serveOperation(operation, request.exchange));
  for (const path of ['/health/live', '/health/ready'])
    app.get(path, (request) => request.exchange.answer('{"status":"ok"}'));
  await addDocs(app);
  await addPlayground(app);
  return app;
}

function serveOperation(operation: Operation, exchange: Exchange): void {
  readBody(exchange, maxBodyBytes(operation), (bytes) =>
    atEndOfTurn(() => {
      try {
        const outcome = execute(operation, bytes);
        if (outcome instanceof Problem) exchange.refuse(outcome);
        else exchange.answer(JSON.stringify(outcome));
      } catch (bug) {
        exchange.fail(bug);
      }
    }),
  );
}
