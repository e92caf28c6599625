import { readFileSync } from 'node:fs';
import swagger, { type StaticDocumentSpec } from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance, onRequestHookHandler } from 'fastify';

/** Hides the choice of one server and the empty column of links. On a phone a response goes under its status. */
const STYLE = `nav { max-width: 1420px; margin: auto; padding: 16px 20px 0; font: 16px sans-serif; text-align: right }
nav a { margin-left: 1em; color: #1a62b3 }
.swagger-ui .info { margin-top: 16px }
.swagger-ui .schemes-server-container, .swagger-ui .response-col_links { display: none !important }
.swagger-ui .scheme-container { padding: 0; background: none; box-shadow: none }
@media (max-width: 600px) {
  .swagger-ui .responses-table, .swagger-ui .responses-table > tbody, .swagger-ui .response, .swagger-ui .response > td {
    display: block; width: auto; max-width: none
  }
  .swagger-ui .responses-header { display: none }
}`;

/** `root` is the way from the page to the service's root. No URL is absolute, so all hold behind a path prefix. */
function page(root: string): string {
  const files = `${root}/docs/static`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>collision-service API</title>
<link rel="icon" href="${files}/favicon-32x32.png">
<link rel="stylesheet" href="${files}/swagger-ui.css">
<link rel="stylesheet" href="${files}/index.css">
<link rel="stylesheet" href="${files}/theme/page.css">
<nav><a href="${root}/playground">Playground</a> <a href="${root}/openapi.json">OpenAPI document</a></nav>
<div id="swagger-ui"></div>
<script src="${files}/swagger-ui-bundle.js"></script>
<script src="${files}/swagger-ui-standalone-preset.js"></script>
<script src="${files}/swagger-initializer.js"></script>
</html>`;
}

/** The plugin's own page has no viewport, and its URLs and its redirect start at the host's root. */
const replacePage: onRequestHookHandler = (request, reply, done) => {
  const route = request.routeOptions.url;
  if (route === '/docs/static/index.html') reply.redirect('../');
  else if (route !== '/docs' && route !== '/docs/') done();
  else reply.type('text/html; charset=utf-8').send(page(request.url.split('?')[0].endsWith('/') ? '..' : '.'));
};

/** As committed: building one solves every example, which would slow the start. `server` is relative to where it is served. */
function documentAt(name: string, server: string): object {
  const document = JSON.parse(readFileSync(new URL(`../../../openapi/${name}`, import.meta.url), 'utf8'));
  return { ...document, servers: [{ ...document.servers[0], url: server }] };
}

export async function docsRoutes(app: FastifyInstance): Promise<void> {
  for (const name of ['openapi.json', 'openapi-dotnet.json']) {
    const json = JSON.stringify(documentAt(name, '.'));
    app.get(`/${name}`, (_request, reply) => reply.type('application/json').send(json));
  }
  await app.register(swagger, {
    mode: 'static',
    specification: { document: documentAt('openapi.json', '..') as StaticDocumentSpec['document'] },
  });
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    theme: { css: [{ filename: 'page.css', content: STYLE }] },
    uiHooks: { onRequest: replacePage },
    uiConfig: { layout: 'BaseLayout', deepLinking: true, tryItOutEnabled: true, defaultModelsExpandDepth: 0 },
  });
}
