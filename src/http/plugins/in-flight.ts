// Fastify's onResponse misses a caller that leaves, and a pipelined reply never hears that its connection has closed.
import type { Socket } from 'node:net';
import type { FastifyInstance, FastifyReply } from 'fastify';
import fp from 'fastify-plugin';

/** nginx's status for a caller that left before its answer. */
const CALLER_LEFT = 499;

/** A caller that has only stopped sending looks like one that has left. It gets this long for its answers to begin. */
const LINGER_MS = 500;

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

  // Otherwise Node ends its own side of the connection as soon as the caller ends theirs.
  Object.assign(app.server, { httpAllowHalfOpen: true });
  app.server.on('connection', (socket: Socket) => {
    const replies = new Set<FastifyReply>();
    connections.set(socket, replies);
    const dropIfUnanswered = (): void => {
      if ([...replies].some(({ raw }) => !raw.headersSent)) socket.destroy();
    };
    socket.on('end', () => replies.size > 0 && setTimeout(dropIfUnanswered, LINGER_MS).unref());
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
