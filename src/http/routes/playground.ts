import type { FastifyInstance } from 'fastify';
import { addPage } from './page.js';

export async function playgroundRoutes(app: FastifyInstance): Promise<void> {
  // Relative, so that it holds behind a proxy's path prefix.
  app.get('/', (_request, reply) => reply.redirect('playground'));
  addPage(app, {
    name: 'playground',
    folder: 'playground',
    policy: ["style-src 'self'", "img-src 'self'", "require-trusted-types-for 'script'"],
  });
}
