import { defineConfig } from 'vitest/config';

// These install from the registry or npm's cache, so `npm test` leaves them out.
export default defineConfig({
  test: { include: ['test/install/**/*.test.ts'], testTimeout: 300_000, hookTimeout: 60_000 },
});
