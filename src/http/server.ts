import {
  createServer as createHttpServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
} from 'node:http';
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { Exchange } from './exchange.js';
import { refuseConnection, refuseForFramework, refuseStalled, refuseUnrouted } from './failures.js';
import type { Service, Timeouts } from './service.js';

declare module 'fastify' {
  interface FastifyInstance {
    service: Service;
  }
  interface FastifyRequest {
    exchange: Exchange;
  }
}

/** Longer than load balancers' usual 60 s, so that they are the ones to close an idle connection. */
const KEEP_ALIVE_MS = 72_000;

/** Sees each request before Fastify does, and says whether it has taken it. */
export type Shortcut = (request: IncomingMessage, response: ServerResponse) => boolean;

/** A server with no routes, on which every request has an Exchange and every failure is a problem. */
export function createServer(service: Service, shortcut: Shortcut): FastifyInstance {
  const app: FastifyInstance = Fastify({
    serverFactory: (route) =>
      timedServer(service.timeouts, (request, response) => shortcut(request, response) || route(request, response)),
    return503OnClosing: false,
    clientErrorHandler: (error, socket) => refuseConnection(service, error, socket),
    frameworkErrors: (error: FastifyError, request: FastifyRequest, reply: FastifyReply) =>
      refuseForFramework(error, new Exchange(service, request.raw, reply.raw)),
  });
  app.decorate('service', service);
  app.decorateRequest('exchange');
  app.addHook('onRequest', (request, reply, done) => {
    request.exchange = new Exchange(service, request.raw, reply.raw);
    if (request.is404) refuseUnrouted(app, request.exchange);
    else done();
  });
  app.setNotFoundHandler((request) => refuseUnrouted(app, request.exchange));
  app.setErrorHandler<FastifyError>((error, request) => refuseForFramework(error, request.exchange));
  return app;
}

function timedServer({ headers, request, stall }: Timeouts, listener: RequestListener): Server {
  const options = {
    headersTimeout: headers,
    requestTimeout: request,
    keepAliveTimeout: KEEP_ALIVE_MS,
    connectionsCheckingInterval: headers / 10,
  };
  // A caller that waits for 100 Continue is told to upload only once it is admitted.
  return createHttpServer(options, listener).on('checkContinue', listener).setTimeout(stall, refuseStalled);
}
