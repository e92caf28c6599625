// Single calls while the largest scenes keep one worker busy, beside the same while another process is as busy.
import { HEAVY } from '../support/heavy.js';
import { type Load, load, raceLoads, type Server, start } from '../support/load.js';
import { figure, heading, row, times } from '../support/measure.js';
import { ROUTES } from '../support/routes.js';
import { upload } from '../support/upload.js';

const [service, other] = [await start('service', { WORKERS: '1' }), await start('service', { WORKERS: '1' })];
const [{ path, random }] = ROUTES;
const single = JSON.stringify(random());

async function singlesBeside(busy: Server, scenePath: string, scene: Buffer): Promise<Load> {
  let measuring = true;
  // Two clients, so that a scene is always waiting.
  const clients = [1, 2].map(async () => {
    while (measuring) {
      const status = await upload(busy.url + scenePath, scene);
      if (status !== '200') throw new Error(`A scene got ${status}`);
    }
  });
  const result = await load(service.url + path, single, { duration: 6, connections: 8 });
  measuring = false;
  await Promise.all(clients);
  return result;
}

heading('scene', 'p99 beside its own worker', 'p99 beside another process', 'ratio');
for (const name of ['a scene of 100,000 hexagons', '250,000 pairs with long ids']) {
  const scene = Buffer.from(HEAVY[name].body());
  const beside = (busy: Server) => (): Promise<Load> => singlesBeside(busy, HEAVY[name].path, scene);
  const { own, unrelated } = await raceLoads({ own: beside(service), unrelated: beside(other) }, 3);
  row(name, `${figure(own.p99)} ms`, `${figure(unrelated.p99)} ms`, times(own.p99 / unrelated.p99));
}
await Promise.all([service.stop(), other.stop()]);
