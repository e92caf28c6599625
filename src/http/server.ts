import { createServer as createHttpServer, type RequestListener, type Server } from 'node:http';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { requestId } from './request-id.js';
import type { Timeouts } from './timeouts.js';

declare module 'fastify' {
  interface FastifyInstance {
    timeouts: Timeouts;
  }
}

/** Longer than load balancers' usual 60 s, so that they are the ones to close an idle connection. */
const KEEP_ALIVE_MS = 72_000;

/** The service writes its own lines: one a request, and one when it listens. */
class Quiet extends LogController {
  override serverListening(): void {}
}

/** Fastify with no plugin or route. */
export function createServer(logger: FastifyBaseLogger, timeouts: Timeouts): FastifyInstance {
  const app: FastifyInstance = Fastify({
    serverFactory: (route) => timedServer(timeouts, route),
    loggerInstance: logger,
    logController: new Quiet({ disableRequestLogging: true }),
    genReqId: ({ headers }) => requestId(headers['x-request-id']),
    return503OnClosing: false,
    clientErrorHandler: (error, socket) => app.refuseConnection(error, socket),
    // Fastify runs no hook for a URL that it can't decode, so that request is routed again, to nowhere.
    frameworkErrors: (_error, { raw }, reply) =>
      app.routing(Object.assign(raw, { originalUrl: raw.url, url: '/broken-url' }), reply.raw),
  });
  return app.decorate('timeouts', timeouts);
}

function timedServer({ headers, request, stall }: Timeouts, route: RequestListener): Server {
  const options = {
    headersTimeout: headers,
    requestTimeout: request,
    keepAliveTimeout: KEEP_ALIVE_MS,
    connectionsCheckingInterval: headers / 10,
  };
  // A caller that waits for 100 Continue is told to upload only once it is admitted.
  return createHttpServer(options, route).on('checkContinue', route).setTimeout(stall);
}
