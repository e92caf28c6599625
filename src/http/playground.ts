import type { FastifyInstance } from 'fastify';

export async function addPlayground(app: FastifyInstance): Promise<void> {
  app.get('/', (_request, reply) => reply.redirect('docs'));
}
