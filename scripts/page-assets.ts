// Builds the playground and the docs page.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import scalarPlugin from '@scalar/fastify-api-reference';
import { build } from 'esbuild';
import Fastify from 'fastify';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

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

/** The playground as one module, under the licence of each package that went into it. */
async function playgroundBundle(): Promise<string> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: inCheckout(''),
    entryPoints: ['src/playground/main.ts'],
    bundle: true,
    format: 'esm',
    target: 'es2023',
    metafile: true,
    write: false,
  });
  const folders = Object.keys(metafile.inputs).flatMap((input) => PACKAGE_FOLDER.exec(input) ?? []);
  const licences = [...new Set(folders)].map(
    (folder) => `/*! ${basename(folder)}\n\n${readFileSync(inCheckout(`${folder}/LICENSE`), 'utf8')}*/\n`,
  );
  return licences.join('') + outputFiles[0].text;
}

for (const page of ['playground', 'docs-page']) {
  // Emptied first, since every file in it is served.
  rmSync(inCheckout(`dist/${page}`), { recursive: true, force: true });
  cpSync(inCheckout(`src/${page}/public`), inCheckout(`dist/${page}`), { recursive: true });
}
writeFileSync(inCheckout('dist/playground/main.js'), await playgroundBundle());
await build({ entryPoints: [inCheckout('src/docs-page/main.ts')], outdir: inCheckout('dist/docs-page') });
writeFileSync(inCheckout('dist/docs-page/scalar.js.gz'), gzipSync(await scalarBundle()));
