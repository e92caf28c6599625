import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createGunzip } from 'node:zlib';
import type { FastifyInstance } from 'fastify';
import { refusal } from '../refusal.js';

export interface Page {
  /** The page is served at `/<name>`, and its files under that. */
  name: string;
  /** Its folder in `dist/`. A file there that ends in `.gz` is served under its name without that. */
  folder: string;
  /** What its Content-Security-Policy allows, beyond its own scripts and calls to the service. */
  policy: string[];
}

/** The same folder whether this file runs from `src/` or from `dist/`. */
const DIST = fileURLToPath(new URL('../../../dist', import.meta.url));
const INDEX = 'index.html';

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

const ACCEPTS_GZIP = /\bgzip\b(?! *; *q=0(?![.\d]*[1-9]))/i;

/** Serves a built browser page. All of its URLs are relative, so that they hold behind a proxy's path prefix. */
export function addPage(app: FastifyInstance, { name, folder, policy }: Page): void {
  const built = join(DIST, folder);
  app.get(`/${name}/`, (_request, reply) => reply.redirect(`../${name}`));
  if (!existsSync(join(built, INDEX))) {
    app.get(`/${name}`, () => refusal('not_found', 'This page is not built: run `npm run build` and start again'));
    return;
  }
  const wholePolicy = [
    "default-src 'none'",
    "script-src 'self'",
    ...policy,
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
  // A route for each file, so that no URL is ever turned into a path.
  for (const file of readdirSync(built, { recursive: true, encoding: 'utf8' })) {
    const served = file.replaceAll(sep, '/').replace(/\.gz$/, '');
    const type = MEDIA_TYPES[extname(served)];
    const url = file === INDEX ? `/${name}` : `/${name}/${served}`;
    if (type !== undefined) addFile(app, url, join(built, file), type, wholePolicy);
  }
}

function addFile(app: FastifyInstance, url: string, path: string, type: string, policy: string): void {
  const bytes = readFileSync(path);
  const isGzipped = path.endsWith('.gz');
  const etag = `"${createHash('sha256').update(bytes).digest('base64url').slice(0, 22)}"`;
  app.get(url, (request, reply) => {
    reply.headers({
      // Weak where one tag stands for both encodings.
      etag: isGzipped ? `W/${etag}` : etag,
      'cache-control': 'no-cache',
      'content-security-policy': policy,
      'referrer-policy': 'no-referrer',
      'x-content-type-options': 'nosniff',
    });
    if (isGzipped) reply.header('vary', [reply.getHeader('vary') ?? [], 'Accept-Encoding'].flat().join(', '));
    if (request.headers['if-none-match']?.includes(etag)) reply.code(304).send();
    else if (!isGzipped) reply.type(type).send(bytes);
    else if (ACCEPTS_GZIP.test(request.headers['accept-encoding'] ?? ''))
      reply.type(type).header('content-encoding', 'gzip').send(bytes);
    else reply.type(type).send(createGunzip().end(bytes));
  });
}
