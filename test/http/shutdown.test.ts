import { once } from 'node:events';
import { expect, test } from 'vitest';
import { listen } from '../support/app.js';
import { dial, eventually, head, request, runService, untilMetric } from '../support/process.js';
import { CROWD, FAULTY_WORKER, PAIR, scene } from '../support/scenes.js';

const PATH = '/scene/overlaps';
const busy = await listen({ workerFile: FAULTY_WORKER });
const stuck = await listen({ timeouts: { drain: 200 } });

test('after SIGTERM readiness fails, while calls are still answered and told to move', async () => {
  const { url, post, child } = await runService({ SHUTDOWN_DELAY_MS: '60000' });
  child.kill('SIGTERM');
  await eventually(async () => expect((await fetch(`${url}/health/ready`)).status).toBe(503));
  expect((await fetch(`${url}/health/live`)).status).toBe(200);
  const { status, headers } = await post(PATH, scene());
  expect([status, headers.get('connection')]).toEqual([200, 'close']);
});

test('SIGTERM lets a half-read answer finish, closes idle connections, and exits 0', async () => {
  const { url, child, exited } = await runService({ SHUTDOWN_DELAY_MS: '0' });
  const [unused, idle, reader] = [await dial(url), await dial(url), await dial(url)];
  idle.socket.write(request('/overlap/circle-circle', PAIR));
  reader.socket.once('data', () => reader.socket.pause()).write(request(PATH, CROWD));
  await eventually(() => expect(reader.heard.text).toContain('200 OK'));

  child.kill('SIGTERM');
  expect(await Promise.all([unused.closed, idle.closed])).toEqual(['', expect.stringContaining('"touching"')]);
  reader.socket.resume();
  const [, body] = (await reader.closed).split('\r\n\r\n');
  expect(JSON.parse(body).pairs).toHaveLength((550 * 549) / 2);
  const { code, stdout } = await exited;
  expect([code, JSON.parse(stdout.trim().split('\n').at(-1))]).toMatchObject([0, { url: PATH, status: 200 }]);
});

test('closing finishes the running job and those that wait', async () => {
  let arrived = 0;
  busy.app.server.on('request', () => arrived++);
  const answers = [1, 2, 3].map(() => busy.post(PATH, scene('nap')));
  await eventually(() => expect(arrived).toBe(3));
  await busy.app.close();
  expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([200, 200, 200]);
});

test('closing does not wait for ever on a caller', async () => {
  const { socket, closed } = await dial(stuck.url);
  socket.write(head(PATH, 'content-length: 5000000'));
  await untilMetric(stuck.url, 'held_bytes{budget="large_bodies"}', 5_000_000);
  await stuck.app.close();
  expect(await closed).toBe('');
});

test.each(['pause', 'destroy'])('a log whose reader should %s holds up neither calls nor the exit', async (fault) => {
  const { url, child } = await runService({ SHUTDOWN_DELAY_MS: '0' });
  child.stdout[fault]();
  const { socket, heard } = await dial(url);
  socket.write(request('/overlap/circle-circle', PAIR).repeat(5000));
  await eventually(() => expect(heard.text.split('"touching"')).toHaveLength(5001));
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test.each(['SIGSEGV', 'SIGABRT', 'SIGBUS', 'SIGUSR2'])('%s ends the process as a crash', async (signal) => {
  const { child } = await runService();
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([null, signal]);
});
