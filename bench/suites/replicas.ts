// Runs deploy/nginx.conf in front of two replicas, and restarts each in turn under load. Needs nginx on the PATH.
import { spawn, spawnSync } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { prepareMap, sceneContain } from 'collision-service/solver';
import { countriesAt, places, regionsOf } from '../support/atlas.js';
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

type Ask = (path: string, query: object) => Promise<{ pairs: unknown }>;

/** The recipes' own helper, which resends a map on a 409, aimed at nginx. */
async function recipeHelper(): Promise<{ withMap(bodies: object[]): Ask }> {
  const recipes = readFileSync(new URL('../../docs/recipes.md', import.meta.url), 'utf8');
  const source = /^\/\/ post\.mjs$.*?(?=^```)/ms.exec(recipes)?.[0];
  if (source === undefined) throw new Error('docs/recipes.md has no post.mjs');
  return import(`data:text/javascript,${encodeURIComponent(source.replace('127.0.0.1:3000', front))}`);
}

/** Callers that each ask for one point after another among the 1:50m countries. A wrong answer is a failure too. */
async function askById(
  callers: number,
  until: Promise<unknown>,
): Promise<Record<'calls' | 'failed' | 'resent', number>> {
  const ask = withMap(zones);
  let [calls, failed, resent] = [0, 0, 0];
  subscribe('undici:request:headers', (message) => {
    if ((message as { response: { statusCode: number } }).response.statusCode === 409) resent++;
  });
  let asking = true;
  const keepAsking = async (): Promise<void> => {
    while (asking) {
      const index = calls++ % points.length;
      const answer = await ask('/scene/contain', { bodies: [points[index]] }).catch(console.error);
      if (JSON.stringify(answer?.pairs) !== expected[index]) failed++;
    }
  };
  const stop = (): void => {
    asking = false;
  };
  await Promise.all([until.then(stop), ...Array.from({ length: callers }, keepAsking)]);
  return { calls, failed, resent };
}

const { withMap } = await recipeHelper();
const zones = regionsOf(countriesAt('50m'));
const points = places(1000);
const map = prepareMap(zones);
const expected = points.map((point) => JSON.stringify(sceneContain({ bodies: [point], map }).pairs));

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

const laterRestarts = restartInTurn();
// The calls go on after the last restart, so that they reach that replica too.
const byId = await askById(
  8,
  laterRestarts.then(() => sleep(3000)),
);
heading(`${await laterRestarts} more restarts`, 'calls', 'failed', 'resent after a 409');
row('a point among the 1:50m countries, by id', figure(byId.calls), byId.failed, byId.resent);
if (byId.resent === 0) throw new Error('No replica lacked the map, so the resend was not tried');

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
if (singles.failed + scenes.failed + byId.failed > 0) process.exitCode = 1;
