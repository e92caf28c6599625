// Resident memory over a million single calls.
import { load, start } from '../support/load.js';
import { figure, heading, row } from '../support/measure.js';
import { ROUTES } from '../support/routes.js';

const STEP = 200_000;
const service = await start('service');

heading('requests', 'resident MiB', 'peak MiB');
for (const [index, { path, random }] of ROUTES.entries()) {
  await load(service.url + path, JSON.stringify(random()), { amount: STEP });
  const { now, peak } = service.memory();
  row(figure((index + 1) * STEP), figure(now), figure(peak));
}
await service.stop();
