// How long a quick call by a map's id takes, while other callers do their worst. With RELEASE, that build takes turns.
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { countriesAt, places, regionsOf } from '../support/atlas.js';
import { callsById, loadInTurn, sendCountries, WARM_UP } from '../support/geofence.js';
import { JSON_HEADERS, type Load, post, raceLoads, type Server, start } from '../support/load.js';
import { figure, heading, median, row, times } from '../support/measure.js';
import { many, spot } from '../support/random.js';

const PATH = '/scene/contain';
const DEADLINE_MS = 3000;
const BUILDS: Record<string, string | undefined> = {
  ours: undefined,
  ...(process.env.RELEASE && { 'the release': process.env.RELEASE }),
};

/** 52 kB that run past any deadline: two rings whose sides all cross. */
const tangle = {
  type: 'region',
  rings: [
    many(531, (k) => ({ x: Math.cos((2 * Math.PI * 265 * k) / 531), y: Math.sin((2 * Math.PI * 265 * k) / 531) })),
  ],
};
const SLOW = JSON.stringify({ bodies: [{ ...tangle, velocity: { x: 1, y: 0.3 } }, tangle], maxTime: 9 });
const [countries, detailed] = [countriesAt('50m'), countriesAt('10m')];
const OTHER_MAP = JSON.stringify({ bodies: [], map: { bodies: regionsOf(detailed) } });

/** Gives the status, or 0 if the caller left. */
async function call(url: string, body: string, signal?: AbortSignal): Promise<number> {
  try {
    const response = await fetch(url, { method: 'POST', headers: JSON_HEADERS, body, signal });
    await response.arrayBuffer();
    return response.status;
  } catch {
    return 0;
  }
}

async function timed(service: Server, body: string): Promise<number> {
  const started = performance.now();
  const status = await call(service.url + PATH, body);
  return status === 200 ? performance.now() - started : Number.POSITIVE_INFINITY;
}

/** The times of one quick call after another, until `until` settles. */
async function during(service: Server, calls: string[], until: Promise<unknown>): Promise<number[]> {
  const latencies: number[] = [];
  let isOver = false;
  void until.then(() => {
    isOver = true;
  });
  do {
    await sleep(20);
    latencies.push(await timed(service, calls[latencies.length % calls.length]));
  } while (!isOver);
  return latencies;
}

async function halfClosed({ url }: Server, body: string): Promise<boolean> {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  const head = `POST ${PATH} HTTP/1.1\r\nhost: bench\r\ncontent-type: application/json\r\ncontent-length: ${body.length}`;
  let heard = '';
  socket.end(`${head}\r\n\r\n${body}`).on('data', (chunk: Buffer) => {
    heard += chunk;
  });
  await once(socket, 'close');
  return heard.startsWith('HTTP/1.1 200');
}

async function underStress(workers: number, checkout: string | undefined): Promise<Record<string, string>> {
  const settings = { WORKERS: String(workers), SOLVE_TIMEOUT_MS: String(DEADLINE_MS), SHUTDOWN_DELAY_MS: '0' };
  const service = await start('service', settings, checkout);
  const slowCalls = (count: number, ms?: number): Promise<unknown> =>
    Promise.all(
      Array.from({ length: count }, () =>
        call(`${service.url}/scene/sweep`, SLOW, ms ? AbortSignal.timeout(ms) : undefined),
      ),
    );
  const spread = (latencies: number[]): string => `${figure(median(latencies))} / ${figure(Math.max(...latencies))}`;
  const calls = callsById(await sendCountries(service, countries), places(64));
  const results: Record<string, string> = {};
  const watch = async (name: string, until: Promise<unknown>): Promise<void> => {
    results[name] = spread(await during(service, calls, until));
    await sleep(1000);
  };
  results['the first call after an upload'] = figure(await timed(service, calls[0]));
  for (const body of calls) await timed(service, body);
  await watch('while six slow calls run', slowCalls(6, 2500));
  await watch('after their callers left', sleep(500));
  await slowCalls(workers);
  await watch('after deadlines', sleep(500));
  await watch('while another map is prepared', call(service.url + PATH, OTHER_MAP));
  await watch('in a burst of 50 slow calls', slowCalls(50, 2500));
  const answered = await Promise.all(calls.map((body) => halfClosed(service, body)));
  results['half-closed callers answered'] = `${answered.filter(Boolean).length} of ${calls.length}`;
  await service.stop();
  return results;
}

for (const workers of [2, 1]) {
  const runs: Record<string, string>[] = [];
  for (const checkout of Object.values(BUILDS)) runs.push(await underStress(workers, checkout));
  heading(`WORKERS=${workers}, ms: median / worst`, ...Object.keys(BUILDS));
  for (const name of Object.keys(runs[0])) row(name, ...runs.map((results) => results[name]));
}

const zones = many(20, (id) => ({ type: 'circle', id, center: spot(100), radius: 30 }));
const sides: Record<string, () => Promise<Load>> = {};
const services: Server[] = [];
for (const [name, checkout] of Object.entries(BUILDS)) {
  const service = await start('service', { SHUTDOWN_DELAY_MS: '0' }, checkout);
  const { mapId } = JSON.parse(await post(service.url + PATH, JSON.stringify({ bodies: [], map: { bodies: zones } })));
  const calls = callsById(mapId, places(2048));
  await loadInTurn(service, PATH, calls, WARM_UP);
  sides[name] = () => loadInTurn(service, PATH, calls, { connections: 2 });
  services.push(service);
}
const loads = await raceLoads(sides);
await Promise.all(services.map((service) => service.stop()));
heading('a call by id on a small map, on 2 connections', 'processor µs', 'we take');
for (const [name, { cpu }] of Object.entries(loads)) row(name, figure(cpu), times(loads.ours.cpu / cpu));
