import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { ROOT } from './support/process.js';

test('overlapCircleRect alone bundles for a browser to under 30 kB, and still answers', async () => {
  const { outputFiles } = await build({
    stdin: { contents: "export { overlapCircleRect } from 'collision-service/solver';", resolveDir: ROOT },
    bundle: true,
    minify: true,
    format: 'iife',
    globalName: 'solver',
    write: false,
  });
  const [{ contents, text }] = outputFiles;
  expect(contents.length).toBeLessThan(30_000);

  const { overlapCircleRect } = new Function(`${text}; return solver;`)();
  const rect = { x: 0.8, y: -1, width: 1, height: 2 };
  expect(overlapCircleRect({ circle: { center: { x: 0.1, y: 0 }, radius: 0.7 }, rect }).status).toBe('touching');
});
