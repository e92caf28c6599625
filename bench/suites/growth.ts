// Ten times the bodies at the same density, over HTTP. Calls follow each other with no pause, so that each one pays
// for any collection that the one before has left to its worker.

import { gunzipSync, gzipSync } from 'node:zlib';
import { LAYOUTS } from '../support/layouts.js';
import { post, start } from '../support/load.js';
import { figure, heading, median, race, row, times } from '../support/measure.js';
import { upload } from '../support/upload.js';

const ROUNDS = 5;
const ROUTES = { '/scene/overlaps': {}, '/scene/sweep': { maxTime: 1 } };

async function meanMs(url: string, body: Buffer, calls: number): Promise<number> {
  const started = performance.now();
  for (let call = 0; call < calls; call++) {
    const outcome = await upload(url, body);
    if (outcome !== '200') throw new Error(`${url} answered ${outcome}`);
  }
  return (performance.now() - started) / calls;
}

heading('layout', 'route', 'ms for 10,000', 'ms for 100,000', 'ratio');
for (const layout of ['uniform', 'a row of tiles']) {
  const scenes = [10_000, 100_000].map((count) => LAYOUTS[layout](count).bodies);
  for (const [path, more] of Object.entries(ROUTES)) {
    const [small, large] = scenes.map((bodies) => Buffer.from(JSON.stringify({ bodies, ...more })));
    const service = await start('service', { WORKERS: '1', SHUTDOWN_DELAY_MS: '0' });
    const url = service.url + path;
    const smallMs: number[] = [];
    const largeMs: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      // The first call of each size is not timed: it would pay for the other size's garbage.
      await meanMs(url, small, 1);
      smallMs.push(await meanMs(url, small, 10));
      await meanMs(url, large, 1);
      largeMs.push(await meanMs(url, large, 2));
    }
    await service.stop();
    const ratio = median(largeMs.map((ms, round) => ms / smallMs[round]));
    row(layout, path, figure(median(smallMs)), figure(median(largeMs)), times(ratio));
  }
}

// What the service would add to a call by compressing its answer, with the caller's inflating.
heading('/scene/overlaps', 'MiB of answer', 'gzipped', 'ms a call', 'gzip at level 1 would add');
const service = await start('service', { WORKERS: '1', SHUTDOWN_DELAY_MS: '0' });
for (const count of [10_000, 100_000]) {
  const [url, body] = [`${service.url}/scene/overlaps`, JSON.stringify({ bodies: LAYOUTS.uniform(count).bodies })];
  const answer = Buffer.from(await post(url, body));
  const calls: number[] = [];
  for (let round = 0; round < 2 * ROUNDS; round++) calls.push(await meanMs(url, Buffer.from(body), 1));
  const { gzip } = race({ gzip: () => gunzipSync(gzipSync(answer, { level: 1 })) }, ROUNDS);
  const share = gzipSync(answer, { level: 1 }).length / answer.length;
  row(count, figure(answer.length / 2 ** 20), times(share), figure(median(calls)), times(gzip / median(calls)));
}
await service.stop();
