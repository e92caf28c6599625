import { readFileSync } from 'node:fs';
import type { FastifyInstance } from 'fastify';
import { addPage } from './page.js';

/** Read as committed, since building one solves every example, and then fitted to this service. */
function servedDocument(name: string, needsKey: boolean): string {
  const document = JSON.parse(readFileSync(new URL(`../../../openapi/${name}`, import.meta.url), 'utf8'));
  // Relative, so that it holds behind a path prefix.
  document.servers[0].url = '.';
  // The docs page then asks for a key, and its code samples send one.
  if (needsKey) document.security = [{ apiKey: [] }];
  return JSON.stringify(document);
}

export async function docsRoutes(app: FastifyInstance, { apiKeys }: { apiKeys: readonly string[] }): Promise<void> {
  for (const name of ['openapi.json', 'openapi-dotnet.json']) {
    const json = servedDocument(name, apiKeys.length > 0);
    app.get(`/${name}`, (_request, reply) => reply.type('application/json').send(json));
  }
  // Scalar writes its styles into the page, and some of its icons into those.
  addPage(app, {
    name: 'docs',
    folder: 'docs-page',
    policy: ["style-src 'self' 'unsafe-inline'", "img-src 'self' data:"],
  });
}
