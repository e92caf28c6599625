import { expect, test } from 'vitest';
import { eventually, runService } from '../support/process.js';
import { PAIR } from '../support/scenes.js';

test("a request's line has these fields, and a caller's text stays text", async () => {
  const { post, output } = await runService();
  await post('/overlap/circle-circle?key=secret', PAIR, { 'x-request-id': 'a-1' });
  await post('/%zz%0a', PAIR, { 'x-request-id': 'a-2' });
  const common = { level: 30, time: expect.any(Number), method: 'POST', ms: expect.any(Number) };
  await eventually(() =>
    expect(
      output.stdout
        .trim()
        .split('\n')
        .slice(1)
        .map((line) => JSON.parse(line)),
    ).toEqual([
      { ...common, reqId: 'a-1', url: '/overlap/circle-circle', status: 200 },
      { ...common, reqId: 'a-2', url: '/%zz%0a', status: 400, code: 'invalid_request' },
    ]),
  );
});
