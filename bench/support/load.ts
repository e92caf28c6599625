import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import autocannon from 'autocannon';
import { median } from './measure.js';

export const JSON_HEADERS = { 'content-type': 'application/json' };

const { scripts } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
/** Node's flags in `npm start`. */
const START_FLAGS: string[] = scripts.start.match(/--\S+/g) ?? [];

export interface Server {
  url: string;
  child: ChildProcess;
  /** Resident memory now and at its peak, in MiB. Linux only. */
  memory(): { now: number; peak: number };
  /** Processor time so far, over all threads. Linux only. */
  cpuMs(): number;
  stop(): Promise<void>;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export async function waitUntilUp(url: string): Promise<void> {
  for (let tries = 0; tries < 1200; tries++) {
    if (
      await fetch(`${url}/health/ready`).then(
        (response) => response.arrayBuffer(),
        () => undefined,
      )
    )
      return;
    await sleep(50);
  }
  throw new Error(`${url} did not come up`);
}

/** A process's processor time so far, over all its threads. Linux only. */
export function cpuMsOf(pid: number | undefined): number {
  // User and system time, in hundredths of a second.
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11);
  return (Number(user) + Number(system)) * 10;
}

/** Starts a server of a built checkout on loopback, in its own process, with its log going to a file. */
export async function start(
  name: 'service' | 'bare' | 'stock',
  env: Record<string, string> = {},
  checkout: string = fileURLToPath(new URL('../..', import.meta.url)),
): Promise<Server> {
  const file = join(checkout, name === 'service' ? 'dist/main.js' : `bench/servers/${name}.ts`);
  const port = env.PORT ?? String(await freePort());
  const folder = mkdtempSync(join(tmpdir(), 'collision-bench-'));
  const log = openSync(join(folder, 'log'), 'w');
  const child = spawn(process.execPath, [...(name === 'service' ? START_FLAGS : ['--import', 'tsx']), file], {
    env: { ...process.env, HOST: '127.0.0.1', ...env, PORT: port },
    stdio: ['ignore', log, 'inherit'],
  });
  closeSync(log);
  const exited = once(child, 'exit');
  const kill = (): void => void child.kill();
  process.once('exit', kill);
  const url = `http://127.0.0.1:${port}`;
  await waitUntilUp(url);
  const status = (field: string): number =>
    Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) / 1024;
  return {
    url,
    child,
    memory: () => ({ now: status('VmRSS'), peak: status('VmHWM') }),
    cpuMs: () => cpuMsOf(child.pid),
    stop: async () => {
      process.off('exit', kill);
      kill();
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}

export interface Load {
  perSecond: number;
  /** Milliseconds. autocannon's own percentiles are rounded to whole ones. */
  p50: number;
  p99: number;
  failed: number;
  answered: number;
  /** The server's processor time a request, in microseconds, where `loadOn` measured it. */
  cpu: number;
}

export function load(url: string, body: string, options: Partial<autocannon.Options>): Promise<Load> {
  const latencies: number[] = [];
  let first = 0;
  let last = 0;
  return new Promise((resolve, reject) => {
    const settings = {
      url,
      method: 'POST' as const,
      headers: JSON_HEADERS,
      body,
      connections: 32,
      sampleInt: 250,
      ...options,
    };
    const run = autocannon(settings, (error, result) => {
      if (error) return reject(error);
      const sorted = Float64Array.from(latencies).sort();
      resolve({
        perSecond: ((sorted.length - 1) * 1000) / (last - first),
        p50: sorted[sorted.length >> 1],
        p99: sorted[Math.floor(sorted.length * 0.99)],
        failed: result.errors + result.non2xx,
        answered: sorted.length,
        cpu: Number.NaN,
      });
    });
    run.on('response', (_client, _status, _bytes, ms) => {
      last = performance.now();
      first ||= last;
      latencies.push(ms);
    });
  });
}

export async function loadOn(
  server: Server,
  path: string,
  body: string,
  options: Partial<autocannon.Options>,
): Promise<Load> {
  const before = server.cpuMs();
  const result = await load(server.url + path, body, options);
  return { ...result, cpu: ((server.cpuMs() - before) * 1000) / result.answered };
}

/** The median load on each side. The sides take turns, after one round to warm up. */
export async function raceLoads<Name extends string>(
  sides: Record<Name, () => Promise<Load>>,
  rounds: number = 5,
): Promise<Record<Name, Load>> {
  const entries = Object.entries<() => Promise<Load>>(sides);
  const runs = entries.map((): Load[] => []);
  for (let round = -1; round < rounds; round++) {
    for (const [side, [name, run]] of entries.entries()) {
      const result = await run();
      if (result.failed > 0) throw new Error(`${result.failed} requests to ${name} failed`);
      if (round >= 0) runs[side].push(result);
    }
  }
  const middle = (loads: Load[], key: keyof Load): number => median(loads.map((one) => one[key]));
  const medians = runs.map((loads) => ({
    perSecond: middle(loads, 'perSecond'),
    p50: middle(loads, 'p50'),
    p99: middle(loads, 'p99'),
    failed: 0,
    answered: middle(loads, 'answered'),
    cpu: middle(loads, 'cpu'),
  }));
  return Object.fromEntries(entries.map(([name], side) => [name, medians[side]])) as Record<Name, Load>;
}

export async function post(url: string, body: string): Promise<string> {
  const response = await fetch(url, { method: 'POST', headers: JSON_HEADERS, body });
  const text = await response.text();
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${text}`);
  return text;
}

/** The MiB by which one request raises a fresh service's peak. */
export async function memoryFor(path: string, request: object): Promise<number> {
  const service = await start('service', { SHUTDOWN_DELAY_MS: '0', SOLVE_TIMEOUT_MS: '60000' });
  const idle = service.memory().now;
  await post(service.url + path, JSON.stringify(request));
  const { peak } = service.memory();
  await service.stop();
  return peak - idle;
}
