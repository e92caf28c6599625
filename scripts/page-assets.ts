// Builds the docs page, and the part of the playground that tsc does not compile.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import scalarPlugin from '@scalar/fastify-api-reference';
import { build } from 'esbuild';
import Fastify from 'fastify';

const inCheckout = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/**
 * Scalar's browser bundle, under the licence that the bundle itself lacks. Its Fastify plugin holds the bundle as a
 * string, and is asked for it here: the package that has it as a file brings Vue and hundreds of others with it.
 */
async function scalarBundle(): Promise<string> {
  const app = Fastify();
  await app.register(scalarPlugin, { routePrefix: '/scalar', configuration: { url: 'unused' } });
  const { statusCode, body } = await app.inject('/scalar/js/scalar.js');
  if (statusCode !== 200) throw new Error(`Scalar's plugin answered ${statusCode} for its bundle`);
  const licence = readFileSync(new URL('../LICENSE', import.meta.resolve('@scalar/fastify-api-reference')), 'utf8');
  return `/*! Scalar API Reference, https://github.com/scalar/scalar\n\n${licence}*/\n${body}`;
}

for (const page of ['playground', 'docs-page']) {
  // Emptied first, since every file in it is served.
  rmSync(inCheckout(`dist/${page}`), { recursive: true, force: true });
  cpSync(inCheckout(`src/${page}/public`), inCheckout(`dist/${page}`), { recursive: true });
}
await build({ entryPoints: [inCheckout('src/docs-page/main.ts')], outdir: inCheckout('dist/docs-page') });
writeFileSync(inCheckout('dist/docs-page/scalar.js.gz'), gzipSync(await scalarBundle()));
