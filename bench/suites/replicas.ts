// Runs deploy/nginx.conf in front of two replicas, and restarts each in turn under load. Needs nginx on the PATH.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gas } from '../support/gas.js';
import { freePort, JSON_HEADERS, load, type Server, start, waitUntilUp } from '../support/load.js';
import { figure, heading, row } from '../support/measure.js';
import { ROUTES } from '../support/routes.js';

const SECONDS = 20;

if (spawnSync('nginx', ['-v']).error) throw new Error('This suite needs nginx on the PATH');

const replicas: Server[] = [await start('service', { WORKERS: '1' }), await start('service', { WORKERS: '1' })];
const [first, second] = replicas.map(({ url }) => new URL(url).port);
const front = `127.0.0.1:${await freePort()}`;
const folder = mkdtempSync(join(tmpdir(), 'collision-nginx-'));
// Started by root, nginx's workers run as another user.
chmodSync(folder, 0o755);
const configuration = readFileSync(new URL('../../deploy/nginx.conf', import.meta.url), 'utf8')
  .replace(':3001 ', `:${first} `)
  .replace(':3002 ', `:${second} `)
  .replace('listen 8080', `listen ${front}`)
  // Each try at a replica that is down is logged as an error.
  .replace('error_log stderr', 'error_log stderr crit');
writeFileSync(join(folder, 'nginx.conf'), configuration);
const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr', '-g', 'daemon off;'], {
  stdio: 'inherit',
});
process.once('exit', () => nginx.kill());
await waitUntilUp(`http://${front}`);

/** Gives the number of restarts, all made while the load ran. */
async function restartInTurn(): Promise<number> {
  const until = performance.now() + (SECONDS - 6) * 1000;
  let restarts = 0;
  for (await sleep(1000); restarts < 2 || performance.now() < until; restarts++) {
    const old = replicas[restarts % 2];
    await old.stop();
    if (old.child.exitCode !== 0) throw new Error(`A replica exited with ${old.child.exitCode}`);
    replicas[restarts % 2] = await start('service', { WORKERS: '1', PORT: new URL(old.url).port });
  }
  return restarts;
}

const [{ path, random }] = ROUTES;
const { bodies, walls } = gas(200, 0.2);
const [restarts, singles, scenes] = await Promise.all([
  restartInTurn(),
  load(`http://${front}${path}`, JSON.stringify(random()), { duration: SECONDS }),
  load(`http://${front}/scene/simulate`, JSON.stringify({ bodies, walls, duration: 5 }), {
    duration: SECONDS,
    connections: 4,
  }),
]);
heading(`${restarts} restarts in ${SECONDS} s`, 'requests/s', 'failed');
row('single calls', figure(singles.perSecond), singles.failed);
row('scenes', figure(scenes.perSecond), scenes.failed);

await Promise.all(replicas.map((replica) => replica.stop()));
heading('with no replica', 'status', 'type', 'code');
const CALLS = [
  ['a call', path, '{}'],
  ['a body over 32 MiB', path, ' '.repeat(33 << 20)],
  ['a broken URL', '/%', '{}'],
  ['a URL over 16 KiB', `/${'a'.repeat(17_000)}`, '{}'],
];
for (const [name, target, body] of CALLS) {
  const response = await fetch(`http://${front}${target}`, { method: 'POST', headers: JSON_HEADERS, body });
  const { code } = (await response.json()) as { code: string };
  row(name, response.status, String(response.headers.get('content-type')), code);
}
nginx.kill();
await once(nginx, 'exit');
rmSync(folder, { recursive: true });
if (singles.failed + scenes.failed > 0) process.exitCode = 1;
