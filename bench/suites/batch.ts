// Batches over HTTP, one call at a time, beside single calls and beside only parsing and stringifying.
import { mirror } from '../support/floor.js';
import { type Load, load, loadOn, raceLoads, type Server, start } from '../support/load.js';
import { figure, heading, row, times } from '../support/measure.js';
import { many } from '../support/random.js';
import { ROUTES } from '../support/routes.js';

const [service, bare] = [await start('service'), await start('bare')];
const batchOf = (count: number, query: () => object): string => JSON.stringify({ queries: many(count, query) });

heading(
  'route',
  'pairs/s in batches of 1,000',
  'to single calls',
  'time to parse and stringify',
  'CPU ms a batch: ours, bare',
);
for (const { path, random } of ROUTES) {
  const batch = batchOf(1000, random);
  const single = JSON.stringify(random());
  await mirror(service, bare, `${path}/batch`, batch);
  const on = (server: Server, connections: number) => (): Promise<Load> =>
    loadOn(server, `${path}/batch`, batch, { duration: 1, connections });
  const { busy, singles, ours, floor } = await raceLoads(
    {
      busy: on(service, 32),
      singles: () => load(service.url + path, single, { duration: 1 }),
      ours: on(service, 1),
      floor: on(bare, 1),
    },
    3,
  );
  row(
    path,
    figure(busy.perSecond * 1000),
    times((busy.perSecond * 1000) / singles.perSecond),
    times(ours.p50 / floor.p50),
    [ours, floor].map(({ cpu }) => figure(cpu / 1000)).join(', '),
  );
}

const [{ path, random }] = ROUTES;
const timed = (body: string) => (): Promise<Load> =>
  load(`${service.url}${path}/batch`, body, { amount: 3, connections: 1 });
const { small, large, mistyped, misshapen } = await raceLoads(
  {
    small: timed(batchOf(10_000, random)),
    large: timed(batchOf(100_000, random)),
    mistyped: timed(batchOf(100_000, random).replaceAll('"radius"', '"raduis"')),
    misshapen: timed(batchOf(100_000, random).replaceAll('"max"', '"center"')),
  },
  3,
);
heading('batch', 'ms', 'ratio');
row('10,000', figure(small.p50), '');
row('100,000', figure(large.p50), `${times(large.p50 / small.p50)} that of 10,000`);
row('100,000 with a misspelt field', figure(mistyped.p50), `${times(mistyped.p50 / large.p50)} the good one`);
row('100,000 that mix rect forms', figure(misshapen.p50), `${times(misshapen.p50 / large.p50)} the good one`);
await Promise.all([service.stop(), bare.stop()]);
