import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { dial, eventually, head, ROOT, runService, userEnvironment } from './support/process.js';
import { PAIR } from './support/scenes.js';

/** Starts a call and holds back its body. The function that it gives sends the body, and gives the response. */
async function callInFlight(url) {
  const { socket, heard, closed } = await dial(url);
  socket.write(head('/overlap/circle-circle', `content-length: ${PAIR.length}`, 'expect: 100-continue'));
  await eventually(() => expect(heard.text).toContain('100 Continue'));
  return () => {
    socket.write(PAIR);
    return closed;
  };
}

/** In a process group of its own, as a terminal would run it. */
async function npmStart() {
  const env = { ...userEnvironment(), SHUTDOWN_DELAY_MS: '0' };
  const npm = spawn('npm', ['start', '--silent'], { cwd: ROOT, env, detached: true });
  const output = { stdout: '' };
  npm.stdout.on('data', (chunk) => {
    output.stdout += chunk;
  });
  onTestFinished(() => void (npm.stdout.closed || process.kill(-npm.pid, 'SIGKILL')));
  const url = await eventually(() => JSON.parse(output.stdout.split('\n')[0]).url);
  return { pid: npm.pid, url, output, exited: once(npm, 'close') };
}

test.each([
  ['SIGTERM to npm', (pid) => process.kill(pid, 'SIGTERM')],
  ['Ctrl+C, which signals both npm and the service,', (pid) => process.kill(-pid, 'SIGINT')],
])('under `npm start`, %s finishes a call in flight and exits 0', async (_, send) => {
  const { pid, url, output, exited } = await npmStart();
  const finish = await callInFlight(url);
  send(pid);
  await eventually(() => expect(output.stdout).toContain('stopping'));
  expect(await finish()).toContain('"touching"');
  expect(await exited).toEqual([0, null]);
});

test.each(['SIGHUP', 'SIGQUIT'])('%s finishes a call in flight, with no delay', async (signal) => {
  const { url, child, output, exited } = await runService({ SHUTDOWN_DELAY_MS: '3600000' });
  const finish = await callInFlight(url);
  child.kill(signal);
  await eventually(() => expect(output.stdout).toContain(`"signal":"${signal}"`));
  expect(await finish()).toContain('"touching"');
  expect((await exited).code).toBe(0);
});

test('a signal that comes again at once is ignored, and a later one ends the process', async () => {
  const { url, child, output } = await runService({ SHUTDOWN_DELAY_MS: '3600000' });
  expect((await fetch(`${url}/health/ready`)).status).toBe(200);
  child.kill('SIGTERM');
  // Until the first has been handled, the system would merge a second with it.
  await eventually(async () => expect((await fetch(`${url}/health/ready`)).status).toBe(503));
  child.kill('SIGTERM');
  await eventually(() => expect(output.stdout).toContain('stopping'));
  expect((await fetch(`${url}/health/live`)).status).toBe(200);
  await eventually(() => {
    child.kill('SIGINT');
    expect(child.exitCode).toBe(1);
  });
});
