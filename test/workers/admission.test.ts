import { once } from 'node:events';
import { expect, test } from 'vitest';
import { listen, metricsOf } from '../support/app.js';
import { dial, eventually, head, request, untilMetric } from '../support/process.js';
import { CROWD, PAIR, scene } from '../support/scenes.js';

const MIB = 1 << 20;
const PATH = '/scene/overlaps';
const { url, post } = await listen({
  budgets: { largeBodies: 40 * MIB, largeAnswers: 30 * MIB, singleCalls: 300 * 1024, smallBulk: MIB },
});
const padded = (json: string, size: number) => json.padEnd(size);
const chunk = (text: string) => `${text.length.toString(16)}\r\n${text}\r\n`;

async function reserve(bytes: number) {
  const { socket } = await dial(url);
  socket.write(head(PATH, `content-length: ${bytes}`));
  await untilMetric(url, 'held_bytes{budget="large_bodies"}', bytes);
  return socket;
}

async function expectNothingHeld() {
  for (const budget of ['single_calls', 'small_bulk', 'large_bodies', 'large_answers'])
    await untilMetric(url, `held_bytes{budget="${budget}"}`, 0);
}

test('past the budget comes a 503, which reaches a client that is still uploading', async () => {
  const holder = await reserve(32 * MIB);
  const { json, headers } = await post(PATH, padded(scene(), 30 * MIB));
  expect([json.status, json.code, headers.get('retry-after')]).toEqual([503, 'overloaded', '1']);
  expect((await metricsOf(url))['collision_refusals_total{reason="large_bodies"}']).toBe(1);

  expect((await post(PATH, scene())).status).toBe(200);
  expect((await post('/overlap/circle-circle', PAIR)).status).toBe(200);
  holder.destroy();
  await expectNothingHeld();
  expect((await post(PATH, padded(scene(), 32 * MIB))).status).toBe(200);
});

test('a chunked upload is counted as it grows, and its connection outlives the refusal', async () => {
  const holder = await reserve(32 * MIB);
  const { socket, heard } = await dial(url);
  socket.write(head(PATH, 'transfer-encoding: chunked') + chunk(' '.repeat(9 * MIB)));
  await eventually(() => expect(heard.text).toMatch(/^HTTP\/1.1 503 .*"overloaded"/s));
  socket.write(chunk('') + head(PATH, 'transfer-encoding: chunked') + [...scene(), ''].map(chunk).join(''));
  await eventually(() => expect(heard.text).toMatch(/HTTP\/1.1 200 .*"touching"/s));
  holder.destroy();
  await expectNothingHeld();
});

test('a body over the limit is refused on its headers alone, or as its chunks pass it', async () => {
  const declared = await dial(url);
  declared.socket.write(head(PATH, `content-length: ${32 * MIB + 1}`));
  const chunked = await dial(url);
  chunked.socket.write(head(PATH, 'transfer-encoding: chunked') + chunk(' '.repeat(32 * MIB + 1)));
  for (const { heard } of [declared, chunked]) await eventually(() => expect(heard.text).toContain('body_too_large'));
  await expectNothingHeld();
});

test('an unread answer is counted until it is read', async () => {
  const { socket, heard } = await dial(url);
  socket.pause().write(request(PATH, CROWD));
  await eventually(async () =>
    expect((await metricsOf(url))['collision_held_bytes{budget="large_answers"}']).toBeGreaterThan(15 * MIB),
  );
  expect((await post(PATH, CROWD)).json.code).toBe('overloaded');
  expect((await post(PATH, scene())).status).toBe(200);

  socket.resume();
  await expectNothingHeld();
  await eventually(() => expect(heard.text.slice(-4)).toBe('}}]}'));
  expect((await post(PATH, CROWD)).json.pairs).toHaveLength((550 * 549) / 2);
});

test('callers that declare small bodies and send nothing hold little', async () => {
  const silent = await Promise.all([1, 2, 3, 4].map(() => dial(url)));
  for (const { socket } of silent) socket.write(head(PATH, `content-length: ${MIB}`));
  await untilMetric(url, 'held_bytes{budget="small_bulk"}', 4 * 16 * 1024);
  expect((await post(PATH, padded(scene(), MIB / 2))).status).toBe(200);
  for (const { socket } of silent) socket.destroy();
  await expectNothingHeld();
});

test('long single calls are shed, and ordinary ones never', async () => {
  const path = '/overlap/circle-circle';
  const long = padded(PAIR, 256 * 1024);
  const { socket } = await dial(url);
  socket.write(request(path, long).slice(0, -1));
  await untilMetric(url, 'held_bytes{budget="single_calls"}', long.length - 1);
  expect([(await post(path, long)).status, (await post(path, PAIR)).status]).toEqual([503, 200]);
  socket.write(' ');
  expect(String(await once(socket, 'data'))).toContain('"touching"');
  await expectNothingHeld();
});

test('a chunked body is charged for the bytes that have come', async () => {
  const { socket } = await dial(url);
  socket.write(head(PATH, 'transfer-encoding: chunked') + chunk(' '.repeat(2000)).repeat(300));
  await untilMetric(url, 'held_bytes{budget="small_bulk"}', 600_000);
  socket.write(chunk(' '.repeat(4 * MIB)));
  await untilMetric(url, 'held_bytes{budget="large_bodies"}', 600_000 + 4 * MIB);
  socket.destroy();
  await expectNothingHeld();
});
