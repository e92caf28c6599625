// Fifty clients at once, each sending 32 MiB to a fresh service with two workers, while its liveness is probed.
// `FLOOD=pairs` keeps only the bodies whose names match that pattern.
import { setTimeout as sleep } from 'node:timers/promises';
import { CALLER, HEAVY } from '../support/heavy.js';
import { start } from '../support/load.js';
import { figure, heading, row } from '../support/measure.js';
import { upload } from '../support/upload.js';

const chosen = Object.entries(HEAVY).filter(([name]) => new RegExp(process.env.FLOOD ?? '').test(name));
if (chosen.length === 0) throw new Error(`FLOOD matches none of: ${Object.keys(HEAVY).join('; ')}`);

/** Four callers send five new maps each, so that the maps are taken in and not shed, and the cache overflows. */
async function floodWithMaps(url: string, bytes: Buffer): Promise<string[]> {
  const at = bytes.indexOf(CALLER);
  const outcomes: string[] = [];
  const send = async (caller: number): Promise<void> => {
    const own = Buffer.from(bytes);
    for (let map = 0; map < 5; map++) {
      own.write(`${caller} ${map}`, at);
      outcomes.push(await upload(url, own));
    }
  };
  await Promise.all([1, 2, 3, 4].map(send));
  return outcomes;
}

heading('body', 'outcomes', 'peak MiB', 'MiB after', 'slowest /health/live');
for (const [name, { path, body, isMap }] of chosen) {
  const bytes = Buffer.from(body());
  const service = await start('service', { WORKERS: '2' });
  // So that a pause of this process is not put down to the service.
  globalThis.gc?.();
  let outcomes: string[] | undefined;
  const url = service.url + path;
  void (isMap ? floodWithMaps(url, bytes) : Promise.all(Array.from({ length: 50 }, () => upload(url, bytes)))).then(
    (all) => {
      outcomes = all;
    },
  );
  let slowest = 0;
  while (outcomes === undefined) {
    const started = performance.now();
    const response = await fetch(`${service.url}/health/live`);
    if (!response.ok) throw new Error(`/health/live answered ${await response.text()}`);
    await response.text();
    slowest = Math.max(slowest, performance.now() - started);
    await sleep(20);
  }
  await sleep(1000);
  const all: string[] = outcomes;
  const tally = [...new Set(all)].sort().map((one) => `${all.filter((other) => other === one).length} × ${one}`);
  const { now, peak } = service.memory();
  row(name, tally.join(', '), figure(peak), figure(now), `${figure(slowest)} ms`);
  await service.stop();
}
