import { tracingChannel } from 'node:diagnostics_channel';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { OPERATIONS } from '../../src/api/operations/index.js';
import { buildApp } from '../../src/http/app.js';

test('tracing, hooks and inject() see every operation as a route with its schemas', async () => {
  const logger = pino({ level: 'silent' });
  const app = await buildApp({ logger, workers: 1, solveTimeoutMs: 60_000, apiKeys: [], corsOrigins: [] });
  const [traced, hooked] = [[], []];
  const channel = tracingChannel('fastify.request.handler');
  const listener = { start: ({ route }) => traced.push(route.url) };
  channel.subscribe(listener);
  onTestFinished(() => {
    channel.unsubscribe(listener);
    return app.close();
  });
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
