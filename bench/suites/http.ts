// Single calls, with logging on, beside a bare node:http server and a stock Fastify app.
import { mirror } from '../support/floor.js';
import { type Load, loadOn, raceLoads, type Server, start } from '../support/load.js';
import { figure, heading, row, times } from '../support/measure.js';
import { ROUTES } from '../support/routes.js';

const [service, bare, stock] = [await start('service'), await start('bare'), await start('stock')];

heading(
  'route',
  'requests/s',
  'p50',
  'p99',
  'to bare node:http',
  'to stock Fastify',
  'CPU µs a request: ours, bare, stock',
);
for (const { path, touching } of ROUTES) {
  const body = JSON.stringify(touching((steps) => steps / 10));
  await mirror(service, bare, path, body);
  const on = (server: Server) => (): Promise<Load> => loadOn(server, path, body, { duration: 1 });
  const { ours, floor, usual } = await raceLoads({ ours: on(service), floor: on(bare), usual: on(stock) });
  row(
    path,
    figure(ours.perSecond),
    `${figure(ours.p50)} ms`,
    `${figure(ours.p99)} ms`,
    times(ours.perSecond / floor.perSecond),
    times(ours.perSecond / usual.perSecond),
    [ours, floor, usual].map(({ cpu }) => figure(cpu)).join(', '),
  );
}
await Promise.all([service.stop(), bare.stop(), stock.stop()]);
