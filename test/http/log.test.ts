import { expect, test, vi } from 'vitest';
import { Log } from '../../src/http/log.js';

test.each([
  ['info', undefined, 2],
  ['debug', 'not_found', 2],
  ['warn', undefined, 0],
])("at level %s a request's line is the one that pino writes", (level, code, count) => {
  vi.setSystemTime(1_800_000_000_000);
  const lines = [];
  const log = new Log(level, { write: (line) => lines.push(line) });
  const line = { reqId: 'a-1', method: 'POST', url: '/"\\é\n', status: 404, code, ms: 0.25 };
  log.request(line);
  log.logger.info(line);
  expect(lines).toEqual(Array(count).fill(lines[1]));
});
