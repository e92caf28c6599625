import { expect, test } from 'vitest';
import { execute } from '../../src/api/execute.js';
import { OPERATIONS } from '../../src/api/operations/index.js';
import { listen, metricsOf } from '../support/app.js';
import { dial, eventually, request, untilMetric } from '../support/process.js';
import { FAULTY_WORKER, PAIR, scene } from '../support/scenes.js';

const PATH = '/scene/overlaps';
const patient = await listen({ workerFile: FAULTY_WORKER });
const strict = await listen({ workerFile: FAULTY_WORKER, solveTimeoutMs: 3000, timeouts: { queue: 60_000 } });
const wide = await listen({ workerFile: FAULTY_WORKER, workers: 3 });
const brief = await listen({ workerFile: FAULTY_WORKER, solveTimeoutMs: 1500, timeouts: { queue: 60_000 } });
const hasty = await listen({ workerFile: FAULTY_WORKER, timeouts: { queue: 100 } });

async function occupy(url: string) {
  const { socket } = await dial(url);
  socket.write(request(PATH, scene('spin')));
  await untilMetric(url, 'workers_busy', 1);
  return socket;
}

test.each(OPERATIONS.filter(({ kind }) => kind !== 'pair'))(
  '$path gives the same bytes inline, on a worker and in pieces',
  async (operation) => {
    for (const value of [Object.values(operation.examples)[0].value, { querys: [] }]) {
      const json = JSON.stringify(value);
      const expected = JSON.stringify(execute(operation, Buffer.from(json)));
      for (const padding of [0, 20_000, 1_100_000])
        expect((await patient.post(operation.path, json + ' '.repeat(padding))).text).toBe(expected);
    }
  },
);

test('work past the deadline is stopped, and the next in line gets its own full time', async () => {
  const stuck = strict.post(PATH, scene('spin'));
  await untilMetric(strict.url, 'workers_busy', 1);
  const next = strict.post(PATH, scene('nap'));
  expect((await stuck).json).toMatchObject({ status: 422, code: 'deadline_exceeded' });
  expect((await next).json.pairs).toHaveLength(1);
  expect((await metricsOf(strict.url))['collision_lost_jobs_total{cause="deadline"}']).toBe(1);
});

test('single calls go on while the worker is busy, and work whose caller has left is stopped', async () => {
  const { url, post, logs } = patient;
  const running = await occupy(url);
  const { socket: waiting } = await dial(url);
  waiting.write(request(PATH, scene('spin')));
  await untilMetric(url, 'queue_depth', 1);
  expect((await post('/overlap/circle-circle', PAIR)).status).toBe(200);
  expect((await post('/overlap/circle-circle/batch', `{"queries":[${PAIR}]}`)).status).toBe(200);

  waiting.destroy();
  await untilMetric(url, 'queue_depth', 0);
  running.destroy();
  await untilMetric(url, 'lost_jobs_total{cause="caller_left"}', 1);
  expect((await post(PATH, scene())).status).toBe(200);
  expect(logs.filter(({ status }) => status === 499)).toHaveLength(2);
});

test('a caller that leaves takes its pipelined requests with it', async () => {
  const socket = await occupy(patient.url);
  socket.write(request(PATH, scene('spin')).repeat(20));
  await untilMetric(patient.url, 'queue_depth', 20);
  socket.destroy();
  for (const name of ['queue_depth', 'workers_busy', 'held_bytes{budget="small_bulk"}'])
    await untilMetric(patient.url, name, 0);
});

test.each(['die', 'throw'])('a worker that should %s costs one request', async (fault) => {
  const { post, logs } = patient;
  const [before, lost, after] = await Promise.all(['nap', fault, 'plain'].map((id) => post(PATH, scene(id))));
  expect([before.status, lost.json.code, after.status]).toEqual([200, 'internal_error', 200]);
  expect((await post(PATH, scene())).status).toBe(200);
  expect(lost.text).not.toContain('secret');
  await eventually(() =>
    expect(logs.find(({ reqId }) => reqId === lost.headers.get('x-request-id'))).toHaveProperty('err.stack'),
  );
});

test.each([
  ['plain', 200],
  ['nap', 200],
  ['die', 500],
  ['spin', 422],
])(
  'of jobs that go to a worker together, one that is %s gets %i and the others their own answers',
  async (fault, status) => {
    const ids = ['a', 'b', fault, 'c', 'd'];
    const { socket, heard } = await dial(brief.url);
    socket.write(ids.map((id) => request(PATH, scene(id))).join(''));
    const statuses = () => [...heard.text.matchAll(/HTTP\/1.1 (\d+)/g)].map(([, code]) => Number(code));
    await eventually(() => expect(heard.text).toContain('"idA":"d"'));
    expect(statuses()).toEqual([200, 200, status, 200, 200]);
    expect([...heard.text.matchAll(/"idA":"(\w+)"/g)].map(([, id]) => id)).toEqual(
      ids.filter((id) => status === 200 || id !== fault),
    );
  },
);

test('a slow job holds up none that went with it', async () => {
  const { socket } = await dial(wide.url);
  socket.write(['a', 'spin', 'b'].map((id) => request(PATH, scene(id))).join(''));
  await eventually(async () =>
    expect(await metricsOf(wide.url)).toMatchObject({
      collision_workers_busy: 1,
      collision_queue_depth: 0,
      'collision_requests_total{route="/scene/overlaps",status="200"}': 1,
    }),
  );
  socket.destroy();
  await untilMetric(wide.url, 'workers_busy', 0);
});

test('too long a wait for a worker is shed', async () => {
  await occupy(hasty.url);
  const { json, headers } = await hasty.post(PATH, scene());
  expect([json.code, headers.get('retry-after')]).toEqual(['overloaded', '1']);
  expect((await metricsOf(hasty.url))['collision_refusals_total{reason="queue_timeout"}']).toBe(1);
});

test('workers start as work needs them, up to the setting, and again after they are stopped', async () => {
  for (const round of [1, 2]) {
    const callers = await Promise.all([1, 2, 3, 4].map(() => dial(wide.url)));
    for (const { socket } of callers) socket.write(request(PATH, scene('spin')));
    await untilMetric(wide.url, 'workers_busy', 3);
    await untilMetric(wide.url, 'queue_depth', 1);
    for (const { socket } of callers) socket.destroy();
    await untilMetric(wide.url, 'lost_jobs_total{cause="caller_left"}', 1 + 3 * round);
  }
  expect((await wide.post(PATH, scene())).status).toBe(200);
});

test('costly light batches move to the queue, and long single calls are all answered', async () => {
  const running = await occupy(patient.url);
  const { socket } = await dial(patient.url);
  socket.write(request('/overlap/shapes/batch', `{"queries":[${'0,'.repeat(2000)}0]}`).repeat(60));
  await eventually(async () => expect((await metricsOf(patient.url)).collision_queue_depth).toBeGreaterThan(0));
  const long = `{"a":[${'{"34":0},'.repeat(25_000)}0]}`;
  const answers = await Promise.all(Array.from({ length: 8 }, () => patient.post('/overlap/shapes', long)));
  expect(answers.map(({ status }) => status)).toEqual(Array(8).fill(400));
  socket.destroy();
  running.destroy();
  await untilMetric(patient.url, 'workers_busy', 0);
});
