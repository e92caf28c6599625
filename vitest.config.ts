import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** These mock no module and start no server, so they can share what they import. */
const PURE = ['test/{solver,api}/*.test.ts', 'test/determinism.test.ts'];

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Many tests mostly wait, so no core is kept free.
    maxWorkers: Math.min(availableParallelism(), 8),
    projects: [
      { extends: true, test: { name: 'pure', include: PURE, isolate: false } },
      {
        extends: true,
        test: { name: 'service', include: ['test/**/*.test.ts'], exclude: [...PURE, 'test/{browser,install}/**'] },
      },
    ],
  },
});
