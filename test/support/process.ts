import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';
import { metricsOf, poster } from './app.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs the built command, and ends it with the test. A crash leaves no core in the checkout. */
export function run(env = {}, args: string[] = []) {
  const child = spawn(process.execPath, [`${ROOT}dist/main.js`, ...args], {
    cwd: tmpdir(),
    env: { PORT: '0', WORKERS: '1', ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => {
    output.stdout += chunk;
  });
  child.stderr.on('data', (chunk) => {
    output.stderr += chunk;
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, output, exited: once(child, 'close').then(([code]) => ({ code, ...output })) };
}

/** As in a user's shell, without the settings that npm hands to its scripts, and for a service on a free port. */
export function userEnvironment() {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV$|VITEST)/.test(name));
  return { ...Object.fromEntries(inherited), PORT: '0', WORKERS: '1', npm_config_update_notifier: 'false' };
}

export async function runService(env = {}) {
  const service = run(env);
  const url = await eventually(() => JSON.parse(service.output.stdout.split('\n')[0]).url as string);
  return { ...service, url, post: poster(url) };
}

export function eventually<T>(check: () => T | Promise<T>) {
  return vi.waitFor(check, { timeout: 30_000, interval: 20 });
}

/** A bare connection. `closed` gives all that was received. */
export async function dial(url: string) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  await once(socket, 'connect');
  const heard = { text: '' };
  socket.on('data', (chunk) => {
    heard.text += chunk;
  });
  socket.on('error', () => {});
  onTestFinished(() => void socket.destroy());
  return { socket, heard, closed: new Promise<string>((resolve) => socket.on('close', () => resolve(heard.text))) };
}

export function head(path: string, ...headers: string[]) {
  return [`POST ${path} HTTP/1.1`, 'host: test', 'content-type: application/json', ...headers, '', ''].join('\r\n');
}

export function request(path: string, body: string) {
  return head(path, `content-length: ${body.length}`) + body;
}

export function untilMetric(url: string, name: string, value: number) {
  return eventually(async () => expect((await metricsOf(url))[`collision_${name}`]).toBe(value));
}
