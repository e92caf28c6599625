import { expect, onTestFinished, test } from 'vitest';
import { execute } from '../../src/api/execute.js';
import { OPERATIONS } from '../../src/api/operations/index.js';
import { Pool } from '../../src/workers/pool.js';
import { listen, metricsOf } from '../support/app.js';
import { dial, eventually, request, untilMetric } from '../support/process.js';
import { FAULTY_WORKER, PAIR, scene } from '../support/scenes.js';

const PATH = '/scene/overlaps';
const patient = await listen({ workerFile: FAULTY_WORKER });
const wide = await listen({ workerFile: FAULTY_WORKER, workers: 3 });
const brief = await listen({ workerFile: FAULTY_WORKER, solveTimeoutMs: 1000, timeouts: { queue: 60_000 } });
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
  const stuck = brief.post(PATH, scene('spin'));
  await untilMetric(brief.url, 'workers_busy', 1);
  const next = brief.post(PATH, scene('nap'));
  expect((await stuck).json).toMatchObject({ status: 422, code: 'deadline_exceeded' });
  expect((await next).json.pairs).toHaveLength(1);
  expect((await metricsOf(brief.url))['collision_lost_jobs_total{cause="deadline"}']).toBe(1);
});

test('work that misses its checkpoints loses its thread', async () => {
  const { post } = await listen({ workerFile: FAULTY_WORKER, solveTimeoutMs: 100 }, onTestFinished);
  expect((await post(PATH, scene('hang'))).json.code).toBe('deadline_exceeded');
  expect((await post(PATH, scene())).status).toBe(200);
});

test('quick jobs are answered in the middle of a slow one, ahead of the slow ones that wait', async () => {
  const { url, post } = patient;
  const callers = [await occupy(url), (await dial(url)).socket];
  callers[1].write(request(PATH, scene('spin')).repeat(3));
  for (const id of ['plain', 'blink']) expect((await post(PATH, scene(id))).json.pairs[0].idA).toBe(id);
  await untilMetric(url, 'queue_depth', 3);
  for (const socket of callers.toReversed()) socket.destroy();
  await untilMetric(url, 'workers_busy', 0);
});

test('neither a burst of large jobs nor a stream of small ones keeps the other kind from its trial', async () => {
  let slowTrials = 0;
  const ignore = () => {};
  const pool = new Pool({
    ...{ workers: 1, workerFile: FAULTY_WORKER, solveTimeoutMs: 60_000, queueTimeoutMs: 60_000, mapCacheBytes: 0 },
    ...{ onShed: ignore, onLoss: ignore, onMapEvent: ignore, onError: ignore, onSlowTrial: () => slowTrials++ },
  });
  await pool.started();
  const submit = (id: string, bytes = 0) =>
    pool.submit({ operationId: 'sceneOverlaps', body: Buffer.from(scene(id).padEnd(bytes)) });
  const slow = Array.from({ length: 30 }, () => submit('spin', 40_000));
  onTestFinished(async () => {
    for (const { abandon } of slow.toReversed()) abandon();
    await Promise.all(slow.map(({ outcome }) => outcome));
    await pool.close();
  });
  await submit('plain').outcome;
  expect(slowTrials).toBeLessThan(3);

  // The small ones fill every group, so the large one is reached only in its turn by age.
  const large = submit('plain', 60_000).outcome;
  let isAnswered = false;
  const keepAsking = async () => {
    while (!isAnswered) await submit('plain', 10_000).outcome;
  };
  const streams = Array.from({ length: 20 }, keepAsking);
  expect(JSON.parse(await large).pairs).toHaveLength(1);
  isAnswered = true;
  await Promise.all(streams);
});

test('a slow job finishes under a stream of quick ones', async () => {
  let isDone = false;
  const slow = patient.post(PATH, scene('nap')).finally(() => {
    isDone = true;
  });
  const keepAsking = async () => {
    while (!isDone) expect((await patient.post(PATH, scene('blink'))).status).toBe(200);
  };
  await Promise.all([keepAsking(), keepAsking(), keepAsking()]);
  expect((await slow).status).toBe(200);
});

test('jobs that have outlasted their trials keep their places in the queue', async () => {
  const { url, post } = patient;
  const trials = async () => (await metricsOf(url))['collision_slow_trials_total{thread="worker"}'];
  const [running, before, order] = [await occupy(url), await trials(), []];
  const first = post(PATH, scene('nap')).then(() => order.push('tried'));
  await untilMetric(url, 'queue_depth', 1);
  // This one is too large for a trial, so it never leaves the queue.
  const second = post(PATH, scene().padEnd(100_000)).then(() => order.push('large'));
  await eventually(async () => expect(await trials()).toBe(before + 2));
  await untilMetric(url, 'queue_depth', 2);
  running.destroy();
  await Promise.all([first, second]);
  expect(order).toEqual(['tried', 'large']);
});

test('a caller that half-closes gets a quick answer, and for a slow one a closed connection', async () => {
  const [quick, slow] = await Promise.all([dial(patient.url), dial(patient.url)]);
  quick.socket.end(request(PATH, scene()));
  expect(await quick.closed).toMatch(/^HTTP\/1.1 200 .*"touching"/s);
  slow.socket.end(request(PATH, scene('spin')));
  expect(await slow.closed).toBe('');
  await untilMetric(patient.url, 'workers_busy', 0);
});

test('single calls go on while the worker is busy, and work whose caller has left is stopped', async () => {
  const { url, post, logs } = patient;
  const lost = (await metricsOf(url))['collision_lost_jobs_total{cause="caller_left"}'];
  logs.length = 0;
  const running = await occupy(url);
  const { socket: waiting } = await dial(url);
  waiting.write(request(PATH, scene('spin')));
  await untilMetric(url, 'queue_depth', 1);
  expect((await post('/overlap/circle-circle', PAIR)).status).toBe(200);
  expect((await post('/overlap/circle-circle/batch', `{"queries":[${PAIR}]}`)).status).toBe(200);

  waiting.destroy();
  await untilMetric(url, 'queue_depth', 0);
  running.destroy();
  await untilMetric(url, 'lost_jobs_total{cause="caller_left"}', lost + 1);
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
  const [before, lost, after] = await Promise.all(['plain', fault, 'plain'].map((id) => post(PATH, scene(id))));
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

test('too long a wait for a worker is shed', async () => {
  await occupy(hasty.url);
  const { json, headers } = await hasty.post(PATH, scene('nap'));
  expect([json.code, headers.get('retry-after')]).toEqual(['overloaded', '1']);
  expect((await metricsOf(hasty.url))['collision_refusals_total{reason="queue_timeout"}']).toBe(1);
});

test('workers start as work needs them, up to the setting', async () => {
  const callers = await Promise.all([1, 2, 3, 4].map(() => dial(wide.url)));
  for (const { socket } of callers) socket.write(request(PATH, scene('spin')));
  await untilMetric(wide.url, 'workers_busy', 3);
  await untilMetric(wide.url, 'queue_depth', 1);
  for (const { socket } of callers) socket.destroy();
  await untilMetric(wide.url, 'workers_busy', 0);
  expect((await wide.post(PATH, scene())).status).toBe(200);
});

test('costly light batches move to the queue, and long single calls are all answered', async () => {
  const running = await occupy(patient.url);
  const { socket } = await dial(patient.url);
  socket.write(request('/overlap/shapes/batch', `{"queries":[${'0,'.repeat(2000)}0]}`).repeat(60));
  await eventually(async () =>
    expect((await metricsOf(patient.url))['collision_slow_trials_total{thread="main"}']).toBeGreaterThan(0),
  );
  const long = `{"a":[${'{"34":0},'.repeat(25_000)}0]}`;
  const answers = await Promise.all(Array.from({ length: 8 }, () => patient.post('/overlap/shapes', long)));
  expect(answers.map(({ status }) => status)).toEqual(Array(8).fill(400));
  socket.destroy();
  running.destroy();
  await untilMetric(patient.url, 'workers_busy', 0);
});
