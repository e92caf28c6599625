import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { FastifyInstance } from 'fastify';
import { refusal } from '../refusal.js';

/** The same folder whether this file runs from `src/` or from `dist/`. */
const BUILT = fileURLToPath(new URL('../../../dist/playground', import.meta.url));
const PAGE = 'index.html';

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

export async function playgroundRoutes(app: FastifyInstance): Promise<void> {
  // Relative, so that they hold behind a proxy's path prefix.
  app.get('/', (_request, reply) => reply.redirect('playground'));
  app.get('/playground/', (_request, reply) => reply.redirect('../playground'));

  if (!existsSync(join(BUILT, PAGE))) {
    app.get('/playground', () =>
      refusal('not_found', 'The playground is not built: run `npm run build` and start again'),
    );
    return;
  }
  // A route for each file, so that no URL is ever turned into a path.
  for (const file of readdirSync(BUILT, { recursive: true, encoding: 'utf8' }))
    if (extname(file) in MEDIA_TYPES)
      addFile(app, file === PAGE ? '/playground' : `/playground/${file.replaceAll(sep, '/')}`, file);
}

function addFile(app: FastifyInstance, url: string, file: string): void {
  const bytes = readFileSync(join(BUILT, file));
  const etag = `"${createHash('sha256').update(bytes).digest('base64url').slice(0, 22)}"`;
  app.get(url, (request, reply) => {
    reply.headers({
      etag,
      'cache-control': 'no-cache',
      'content-security-policy': CONTENT_SECURITY_POLICY,
      'referrer-policy': 'no-referrer',
      'x-content-type-options': 'nosniff',
    });
    if (request.headers['if-none-match']?.includes(etag)) reply.code(304).send();
    else reply.type(MEDIA_TYPES[extname(file)]).send(bytes);
  });
}
