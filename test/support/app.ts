import { pino } from 'pino';
import { afterAll } from 'vitest';
import { buildApp } from '../../src/http/app.js';

/** An app on a loopback port, by default closed when the file's tests end. `logs` gathers its log lines. */
export async function listen(options = {}, closeWhen = afterAll) {
  const logs = [];
  const logger = pino({ base: null }, { write: (line) => logs.push(JSON.parse(line)) });
  const app = await buildApp({
    logger,
    workers: 1,
    solveTimeoutMs: 60_000,
    mapCacheBytes: 1 << 26,
    apiKeys: [],
    corsOrigins: [],
    ...options,
  });
  const url = await app.listen({ port: 0, host: '127.0.0.1' });
  closeWhen(() => app.close());
  return { app, url, logs, post: poster(url) };
}

export function poster(url: string) {
  return async (path: string, body, headers = {}) => {
    const response = await fetch(url + path, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, text, json: JSON.parse(text) };
  };
}

/** The samples at /metrics, by name and labels. */
export async function metricsOf(url: string, headers = {}) {
  const text = await (await fetch(`${url}/metrics`, { headers })).text();
  return Object.fromEntries([...text.matchAll(/^(\w+(?:\{.*\})?) (\S+)$/gm)].map(([, name, value]) => [name, +value]));
}
