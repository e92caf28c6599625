import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { collectGarbage } from '../../src/workers/memory.js';
import { listen } from '../support/app.js';
import { dial, eventually, head, request, untilMetric } from '../support/process.js';
import { PAIR, scene } from '../support/scenes.js';

const MIB = 1 << 20;
const [SINGLE, SCENE] = ['/overlap/circle-circle', '/scene/overlaps'];
const GZIP = { 'content-encoding': 'gzip' };
const { url, post } = await listen({ budgets: { largeBodies: 40 * MIB } });

test.each([
  ['a single call', SINGLE, PAIR, 0],
  ['a single call at its size limit', SINGLE, PAIR, 256 * 1024],
  ['a batch', `${SINGLE}/batch`, `{"queries":[${PAIR}]}`, 0],
  ['a scene', SCENE, scene(), 0],
  ['a scene at its size limit', SCENE, scene(), 32 * MIB],
])('%s gets the same answer when gzipped', async (_, path, json, size) => {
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
  await untilMetric(url, 'held_bytes{budget="large_bodies"}', 30 * MIB);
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

test('several members are one body, and x-gzip is gzip', async () => {
  const members = Buffer.concat([PAIR.slice(0, 9), '', PAIR.slice(9)].map((part) => gzipSync(part)));
  expect((await post(SINGLE, members, { 'content-encoding': 'x-gzip' })).json.status).toBe('touching');
});

test.each([
  ['junk', 'junk'],
  ['junk behind a zero', '\0junk'],
  ['a long run of zeros', '\0'.repeat(200_000)],
])('%s after the stream is refused, and the connection lives on', async (_name, tail) => {
  const body = Buffer.concat([gzipSync(PAIR), Buffer.from(tail)]);
  const { socket, heard } = await dial(url);
  for (const part of [head(SINGLE, 'content-encoding: gzip', `content-length: ${body.length}`), body])
    socket.write(part);
  await eventually(() => expect(heard.text).toContain('}'));
  expect(heard.text).toMatch(/^HTTP\/1.1 400 .*not valid gzip/s);
  socket.write(request(SINGLE, PAIR));
  await eventually(() => expect(heard.text).toContain('"touching"'));
});

test('a stream that inflates to nothing has a limit too', async () => {
  const padded = Buffer.concat([...Array(30_000).fill(gzipSync('')), gzipSync(PAIR)]);
  expect((await post(SINGLE, padded, GZIP)).json.code).toBe('body_too_large');
});

test('a broken stream gives back its memory with its room, though the upload goes on', async () => {
  const zipped = gzipSync(Buffer.alloc(30 * MIB, ' '));
  zipped.fill(0, zipped.length - 8);
  const heldBytes = () => {
    collectGarbage();
    return process.memoryUsage().arrayBuffers;
  };
  heldBytes();
  const before = heldBytes();
  for (let count = 0; count < 4; count++) {
    const { socket, heard } = await dial(url);
    socket.write(head(SCENE, 'content-encoding: gzip', `content-length: ${zipped.length + 1}`));
    socket.write(zipped);
    await eventually(() => expect(heard.text).toContain('not valid gzip'));
  }
  await vi.waitFor(() => expect(heldBytes() - before).toBeLessThan(30 * MIB), 5000);
});
