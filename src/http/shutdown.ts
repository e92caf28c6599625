import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import type { Service } from './service.js';

const SWEEP_MS = 100;

/** Has `app.close()` finish the requests in flight, close each connection once it is idle, and then end the workers. */
export function drainOnClose(app: FastifyInstance, service: Service): void {
  const { server } = app;
  const sockets = new Set<Socket>();
  server.on('connection', (socket: Socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });

  let sweeper: NodeJS.Timeout | undefined;
  app.addHook('preClose', async () => {
    service.closing = true;
    const giveUpAt = performance.now() + service.timeouts.drain;
    sweeper = setInterval(() => {
      server.closeIdleConnections();
      const late = performance.now() > giveUpAt;
      // Node doesn't count a connection as idle until it has been used.
      for (const socket of sockets) if (late || socket.bytesRead === 0) socket.destroy();
    }, SWEEP_MS);
  });
  app.addHook('onClose', async () => {
    clearInterval(sweeper);
    await service.pool.close();
  });
}
