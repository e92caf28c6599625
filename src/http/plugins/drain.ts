import type { FastifyInstance } from 'fastify';
import fp from 'fastify-plugin';

declare module 'fastify' {
  interface FastifyInstance {
    /** From the start of shutdown, readiness fails and every answer closes its connection. */
    shutdown: { begun: boolean };
  }
}

const SWEEP_MS = 100;

/** Has `app.close()` finish the requests in flight, and close each connection once it is idle. */
export const drain = fp(async (app: FastifyInstance) => {
  const shutdown = { begun: false };
  app.decorate('shutdown', shutdown);
  app.addHook('onSend', function closeIfDraining(_request, reply, _payload, done) {
    if (shutdown.begun) reply.header('connection', 'close');
    done();
  });

  let sweeper: NodeJS.Timeout | undefined;
  app.addHook('preClose', async function startDraining() {
    shutdown.begun = true;
    const giveUpAt = performance.now() + app.timeouts.drain;
    sweeper = setInterval(() => {
      app.server.closeIdleConnections();
      const late = performance.now() > giveUpAt;
      // Node doesn't count a connection as idle until it has been used.
      for (const socket of app.connections.keys()) if (late || socket.bytesRead === 0) socket.destroy();
    }, SWEEP_MS);
  });
  app.addHook('onClose', async function stopDraining() {
    clearInterval(sweeper);
  });
});
