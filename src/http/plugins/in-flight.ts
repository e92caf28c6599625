// Fastify's onResponse misses a caller that leaves, and a pipelined reply never hears that its connection has closed.
import type { Socket } from 'node:net';
import type { FastifyInstance, FastifyReply } from 'fastify';
import fp from 'fastify-plugin';

/** nginx's status for a caller that left before its answer. */
const CALLER_LEFT = 499;

type EndListener = (status: number) => void;

declare module 'fastify' {
  interface FastifyInstance {
    /** The unended replies on each open connection, oldest first. */
    connections: Map<Socket, Set<FastifyReply>>;
  }
  interface FastifyRequest {
    /** Its answer's last byte has gone, or its caller has. */
    ended: boolean;
    /** Each is called once, when it ends. */
    onEnd: EndListener[];
  }
}

export const inFlight = fp(async (app: FastifyInstance) => {
  const connections: FastifyInstance['connections'] = new Map();
  app.decorate('connections', connections).decorateRequest('ended', false).decorateRequest('onEnd');

  function end({ request, raw, problem }: FastifyReply): void {
    if (request.ended) return;
    request.ended = true;
    const delivered = raw.headersSent && (raw.writableEnded || problem !== undefined);
    for (const listener of request.onEnd) listener(delivered ? raw.statusCode : CALLER_LEFT);
  }

  app.server.on('connection', (socket: Socket) => {
    const replies = new Set<FastifyReply>();
    connections.set(socket, replies);
    socket.on('close', () => {
      connections.delete(socket);
      replies.forEach(end);
    });
  });
  app.addHook('onRequest', function trackRequest(request, reply, done) {
    request.onEnd = [];
    const replies = connections.get(request.socket)?.add(reply);
    reply.raw.on('close', () => {
      replies?.delete(reply);
      end(reply);
    });
    done();
  });
});
