import { subscribe, tracingChannel, unsubscribe } from 'node:diagnostics_channel';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { OPERATIONS } from '../../src/api/operations/index.js';
import { buildApp } from '../../src/http/app.js';
import { dial, eventually, head } from '../support/process.js';
import { PAIR } from '../support/scenes.js';

async function start(apiKeys = []) {
  const logger = pino({ level: 'silent' });
  const app = await buildApp({
    logger,
    workers: 1,
    solveTimeoutMs: 60_000,
    mapCacheBytes: 0,
    apiKeys,
    corsOrigins: [],
  });
  onTestFinished(() => app.close());
  return app;
}

test('tracing, hooks and inject() see every operation as a route with its schemas', async () => {
  const app = await start();
  const [traced, hooked] = [[], []];
  const channel = tracingChannel('fastify.request.handler');
  const listener = { start: ({ route }) => traced.push(route.url) };
  channel.subscribe(listener);
  onTestFinished(() => void channel.unsubscribe(listener));
  app.addHook('onResponse', async ({ routeOptions: { schema } }) => {
    hooked.push([schema.body.title, schema.response[200].title]);
  });

  for (const { path, examples, solve } of OPERATIONS) {
    const [{ value }] = Object.values(examples);
    expect((await app.inject({ method: 'POST', url: path, body: value })).json()).toEqual(solve(value));
    expect((await app.inject({ method: 'POST', url: path, body: '' })).statusCode).toBe(415);
  }
  expect(traced).toEqual(OPERATIONS.map(({ path }) => path));
  expect(hooked).toEqual(OPERATIONS.flatMap(({ request, answer }) => Array(2).fill([request.title, answer.title])));
});

test('a request that expects 100 Continue is a `request` event, which is what tracers wrap', async () => {
  const app = await start();
  const seen = [];
  app.server.on('request', ({ url }) => seen.push(url));
  const { socket, heard } = await dial(await app.listen({ port: 0, host: '127.0.0.1' }));
  socket.write(head('/overlap/circle-circle', 'expect: 100-continue', `content-length: ${PAIR.length}`));
  await eventually(() => expect(heard.text).toBe('HTTP/1.1 100 Continue\r\n\r\n'));
  socket.write(PAIR);
  await eventually(() => expect(heard.text).toContain('"touching"'));
  expect(seen).toEqual(['/overlap/circle-circle']);
});

test("hooks and operations' handlers have names for their spans", async () => {
  const spies = [];
  const handlers = new Set();
  const watch = ({ fastify }) => {
    fastify.addHook('onRoute', ({ method, handler }) => method === 'POST' && handlers.add(handler.name));
    spies.push(vi.spyOn(fastify, 'addHook'));
  };
  subscribe('fastify.initialization', watch);
  onTestFinished(() => void unsubscribe('fastify.initialization', watch));
  await start(['key']);
  const names = spies[0].mock.calls.map(([, hook]) => hook.name);
  expect(names).toContain('checkKey');
  expect(names).not.toContain('');
  expect([...handlers]).toEqual(['answerSingle', 'answerBulk']);
});
