import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dial, eventually, head, ROOT, run, runService } from './support/process.js';
import { CROWD, PAIR } from './support/scenes.js';

const { version } = JSON.parse(readFileSync(`${ROOT}package.json`, 'utf8'));

test('the first line of the log gives the version', async () => {
  const { output } = await runService();
  expect(JSON.parse(output.stdout.split('\n')[0])).toMatchObject({ version });
});

test('--version and --help', async () => {
  expect(await run({}, ['--version']).exited).toMatchObject({ code: 0, stdout: `${version}\n` });
  expect(await run({}, ['--help']).exited).toMatchObject({ code: 0, stdout: expect.stringContaining('LOG_LEVEL') });
});

test.each([
  [{ PORT: '80a' }, [], 'PORT'],
  [{ PORT: '65536' }, [], 'PORT'],
  [{ LOG_LEVEL: 'loud\nly' }, [], 'LOG_LEVEL'],
  [{ WORKERS: '0' }, [], 'WORKERS'],
  [{ SOLVE_TIMEOUT_MS: '1s' }, [], 'SOLVE_TIMEOUT_MS'],
  [{ API_KEYS: ' , ' }, [], 'API_KEYS'],
  [{ API_KEYS: 'one,two three' }, [], 'key 2 is not'],
  [{ CORS_ORIGINS: 'example.com' }, [], 'CORS_ORIGINS'],
  [{ CORS_ORIGINS: 'https://example.com/game' }, [], 'CORS_ORIGINS'],
  [{}, ['--port'], '--help'],
])('%j %j ends start-up with one line', async (env, args, mention) => {
  const { code, stderr } = await run(env, args).exited;
  expect([code, stderr.split('\n')]).toEqual([1, [expect.stringContaining(mention), '']]);
});

test('API_KEYS and SOLVE_TIMEOUT_MS take effect', async () => {
  const { post } = await runService({ API_KEYS: 'one, two', SOLVE_TIMEOUT_MS: '1' });
  expect((await post('/scene/overlaps', CROWD)).json.code).toBe('unauthorized');
  expect((await post('/scene/overlaps', CROWD, { authorization: 'Bearer two' })).json.code).toBe('deadline_exceeded');
});

test('a busy port ends start-up with one line', async () => {
  const { url } = await runService();
  const { code, stderr } = await run({ PORT: new URL(url).port }).exited;
  expect([code, stderr.split('\n')]).toEqual([1, [expect.stringContaining('in use'), '']]);
});

test('SIGTERM finishes a request in flight, logs each request once, and exits 0', async () => {
  const { url, post, child, output, exited } = await runService();
  const { socket, closed } = await dial(url);
  socket.write(head('/overlap/circle-circle', `content-length: ${PAIR.length}`));
  const ids = [];
  for (let count = 0; count < 100; count++)
    ids.push((await post('/overlap/circle-circle', PAIR)).headers.get('x-request-id'));

  child.kill('SIGTERM');
  await eventually(() => expect(output.stdout).toContain('stopping'));
  socket.write(PAIR);
  const late = await closed;
  expect(late).toMatch(/^HTTP\/1.1 200 .*connection: close.*"touching"/s);
  const { code, stdout } = await exited;
  const logged = stdout
    .trim()
    .split('\n')
    .flatMap((line) => JSON.parse(line).reqId ?? []);
  expect([code, logged]).toEqual([0, [...ids, /x-request-id: (\S+)/.exec(late)[1]]]);
});
