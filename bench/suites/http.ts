// Single calls, with logging on, beside a bare node:http server and a Fastify app, stock or logging as we do.
import { mirror } from '../support/floor.js';
import { type Load, loadOn, raceLoads, type Server, start } from '../support/load.js';
import { figure, heading, row, times } from '../support/measure.js';
import { ROUTES } from '../support/routes.js';

const [service, bare, stock] = [await start('service'), await start('bare'), await start('stock')];
const buffered = await start('stock', { BUFFERED_LOG: '1' });
const released = process.env.RELEASE ? await start('service', {}, process.env.RELEASE) : undefined;

heading(
  'route',
  'requests/s',
  'p50',
  'p99',
  'to bare node:http',
  'to stock Fastify',
  'to Fastify with a buffered log',
  'to the release',
  'CPU µs a request: ours, bare, stock, buffered',
);
for (const { path, touching } of ROUTES) {
  const body = JSON.stringify(touching((steps) => steps / 10));
  await mirror(service, bare, path, body);
  const on = (server: Server) => (): Promise<Load> => loadOn(server, path, body, { duration: 1 });
  const { ours, floor, usual, tuned, before } = await raceLoads<string>({
    ours: on(service),
    floor: on(bare),
    usual: on(stock),
    tuned: on(buffered),
    ...(released && { before: on(released) }),
  });
  row(
    path,
    figure(ours.perSecond),
    `${figure(ours.p50)} ms`,
    `${figure(ours.p99)} ms`,
    times(ours.perSecond / floor.perSecond),
    times(ours.perSecond / usual.perSecond),
    times(ours.perSecond / tuned.perSecond),
    released ? times(ours.perSecond / before.perSecond) : '',
    [ours, floor, usual, tuned].map(({ cpu }) => figure(cpu)).join(', '),
  );
}
await Promise.all([service.stop(), bare.stop(), stock.stop(), buffered.stop(), released?.stop()]);
