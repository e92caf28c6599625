import { expect, test } from 'vitest';
import { readConfig } from '../../src/config.js';
import { serve } from '../../src/http/serve.js';

test('a worker that cannot load is named, and not blamed on the port', async () => {
  const config = { ...readConfig({ PORT: '0', LOG_LEVEL: 'silent' }), workerFile: '/no-such-worker.js' };
  await expect(serve(config)).rejects.toThrow('no-such-worker');
});
