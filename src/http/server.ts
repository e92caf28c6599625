import { createServer as createHttpServer, type ServerOptions } from 'node:http';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { requestId } from './request-id.js';
import type { Timeouts } from './timeouts.js';

declare module 'fastify' {
  interface FastifyInstance {
    timeouts: Timeouts;
  }
}

/** The service writes its own lines: one a request, and one when it listens. */
class Quiet extends LogController {
  override serverListening(): void {}

  /** A fault on the connection may have answered a request ahead of its handler. */
  override replyAlreadySent(...[error, request, reply]: Parameters<LogController['replyAlreadySent']>): void {
    if (reply.problem === undefined) super.replyAlreadySent(error, request, reply);
  }
}

/** Fastify with no plugin or route. */
export function createServer(logger: FastifyBaseLogger, timeouts: Timeouts): FastifyInstance {
  const timing: ServerOptions = {
    headersTimeout: timeouts.headers,
    requestTimeout: timeouts.request,
    // Longer than load balancers' usual 60 s, so that they are the ones to close an idle connection.
    keepAliveTimeout: 72_000,
    connectionsCheckingInterval: timeouts.headers / 10,
  };
  const app: FastifyInstance = Fastify({
    // A caller that waits for 100 Continue is told to upload only once it is admitted. Tracers watch for `request`.
    serverFactory: (route) =>
      createHttpServer(timing, route)
        .on('checkContinue', (request, response) => app.server.emit('request', request, response))
        .setTimeout(timeouts.stall),
    loggerInstance: logger,
    logController: new Quiet({ disableRequestLogging: true }),
    genReqId: ({ headers }) => requestId(headers['x-request-id']),
    return503OnClosing: false,
    // Under a tight CPU quota, the first worker can take longer to load than Fastify would wait.
    pluginTimeout: 0,
    clientErrorHandler: () => undefined, // Left to plugins/connection-faults.ts.
    // Fastify runs no hook for a URL that it can't decode, so that request is routed again, to nowhere.
    frameworkErrors: (_error, { raw }, reply) =>
      app.routing(Object.assign(raw, { originalUrl: raw.url, url: '/broken-url' }), reply.raw),
  });
  return app.setSerializerCompiler(() => JSON.stringify).decorate('timeouts', timeouts);
}
