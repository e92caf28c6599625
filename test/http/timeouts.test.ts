import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../support/app.js';
import { dial, eventually, head, request, untilMetric } from '../support/process.js';
import { CROWD, FAULTY_WORKER, scene } from '../support/scenes.js';

const PATH = '/scene/overlaps';
const stalls = await listen({ workerFile: FAULTY_WORKER, timeouts: { stall: 400 } });
const totals = await listen({ timeouts: { headers: 500, request: 1000, answer: 300 } });
const TIMED_OUT = /^HTTP\/1.1 408 .*application\/problem\+json.*"request_timeout"/s;

test('headers that never end get a 408', async () => {
  const { socket, closed } = await dial(totals.url);
  socket.write(`POST ${PATH} HTTP/1.1\r\nhost:`);
  expect(await closed).toMatch(TIMED_OUT);
});

test('a stalled upload gets a 408, one log line, and gives back its room', async () => {
  const { socket, closed } = await dial(stalls.url);
  socket.write(`${head(PATH, 'content-length: 5000000', 'x-request-id: stalled')}{`);
  expect(await closed).toMatch(TIMED_OUT);
  await untilMetric(stalls.url, 'held_bytes{budget="large_bodies"}', 0);
  expect(stalls.logs.filter(({ status }) => status !== 200)).toMatchObject([{ reqId: 'stalled', status: 408 }]);
});

test('a trickling upload gets a 408', async () => {
  const { socket, closed } = await dial(totals.url);
  socket.write(head(PATH, 'content-length: 5000'));
  const trickle = setInterval(() => socket.write(' '), 70);
  onTestFinished(() => clearInterval(trickle));
  await closed;
  await eventually(() => expect(totals.logs).toContainEqual(expect.objectContaining({ url: PATH, status: 408 })));
});

test('a caller that waits for us is not stalled', async () => {
  expect((await stalls.post(PATH, scene('nap'))).status).toBe(200);
});

test.each([
  ['stalled', stalls],
  ['slow', totals],
])('a %s reader is dropped', async (_, { url, logs }) => {
  const { socket } = await dial(url);
  socket.pause().write(request(PATH, CROWD));
  await eventually(() => expect(logs).toContainEqual(expect.objectContaining({ url: PATH, status: 499 })));
  await untilMetric(url, 'held_bytes{budget="large_answers"}', 0);
});
