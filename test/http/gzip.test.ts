import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { listen } from '../support/app.js';
import { dial, eventually, head, request, untilMetric } from '../support/process.js';
import { PAIR, scene } from '../support/scenes.js';

const MIB = 1 << 20;
const [SINGLE, SCENE] = ['/overlap/circle-circle', '/scene/overlaps'];
const GZIP = { 'content-encoding': 'gzip' };
const { url, post } = await listen({ budgets: { largeBodies: 40 * MIB } });

test.each([
  [SINGLE, PAIR, 0],
  [SINGLE, PAIR, 256 * 1024],
  [`${SINGLE}/batch`, `{"queries":[${PAIR}]}`, 0],
  [SCENE, scene(), 0],
  [SCENE, scene(), 32 * MIB],
])('%s gives the same answer to gzip (%#)', async (path, json, size) => {
  const { text } = await post(path, json);
  for (const level of [0, 6])
    expect((await post(path, gzipSync(json.padEnd(size), { level }), { 'content-encoding': 'GZip' })).text).toBe(text);
});

test.each([
  [SINGLE, 256 * 1024 + 1],
  [SCENE, 32 * MIB + 1],
])('the limit of %s counts the inflated size', async (path, size) => {
  expect((await post(path, gzipSync(' '.repeat(size)), GZIP)).json.code).toBe('body_too_large');
});

test('a bomb of 20 GB is refused as it passes the limit, and its connection lives on', async () => {
  const bomb = Buffer.concat(Array(2000).fill(gzipSync(Buffer.alloc(10 * MIB, ' '))));
  const { socket, heard } = await dial(url);
  socket.write(head(SCENE, 'content-encoding: gzip', `content-length: ${bomb.length}`));
  socket.write(bomb.subarray(0, 50_000));
  await eventually(() => expect(heard.text).toContain('body_too_large'));
  socket.write(bomb.subarray(50_000));
  socket.write(request(SINGLE, PAIR));
  await eventually(() => expect(heard.text).toContain('"touching"'));
});

test('admission counts the inflated size, and a caller that leaves gives it back', async () => {
  const zipped = gzipSync(scene().padEnd(30 * MIB));
  const { socket } = await dial(url);
  socket.write(head(SCENE, 'content-encoding: gzip', `content-length: ${zipped.length}`));
  socket.write(zipped.subarray(0, -4));
  await untilMetric(url, 'held_bytes{budget="large_bodies"}', 32 * MIB);
  expect((await post(SCENE, zipped, GZIP)).json.code).toBe('overloaded');
  socket.destroy();
  await untilMetric(url, 'held_bytes{budget="large_bodies"}', 0);
});

test.each([
  ['plain text', PAIR],
  ['a cut stream', gzipSync(PAIR).subarray(0, -9)],
  ['a wrong checksum', gzipSync(PAIR).fill(0, gzipSync(PAIR).length - 8)],
  ['megabytes of noise', randomBytes(3 * MIB).fill(0, 0, 2)],
])('%s is said to be broken gzip', async (_name, body) => {
  for (const path of [SINGLE, SCENE])
    expect((await post(path, body, GZIP)).json).toMatchObject({ status: 400, detail: expect.stringContaining('gzip') });
});

test('gzip with no Content-Encoding is told to send one', async () => {
  expect((await post(SINGLE, gzipSync(PAIR))).json.detail).toContain('"Content-Encoding: gzip"');
});

test.each(['br', 'deflate', 'gzip, gzip'])('%j is told what is accepted', async (encoding) => {
  const { status, headers } = await post(SINGLE, PAIR, { 'content-encoding': encoding });
  expect([status, headers.get('accept-encoding')]).toEqual([415, 'gzip, identity']);
});
