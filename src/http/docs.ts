import swagger, { type StaticDocumentSpec } from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { openApiDocument } from '../api/openapi.js';

export async function addDocs(app: FastifyInstance): Promise<void> {
  const document = openApiDocument();
  const json = JSON.stringify(document);
  app.get('/openapi.json', (_request, reply) => reply.type('application/json').send(json));
  await app.register(swagger, {
    mode: 'static',
    specification: { document: document as unknown as StaticDocumentSpec['document'] },
  });
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    theme: { title: 'collision-service API' },
    uiConfig: { layout: 'BaseLayout', deepLinking: true, tryItOutEnabled: true, defaultModelsExpandDepth: 0 },
  });
}
