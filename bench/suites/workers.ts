// Batch throughput with two workers against one, and how many cores each side uses, the load's included.
import { cpus } from 'node:os';
import { type Load, load, raceLoads, type Server, start } from '../support/load.js';
import { figure, heading, median, row, times } from '../support/measure.js';
import { many } from '../support/random.js';
import { ROUTES } from '../support/routes.js';

const [one, two] = [await start('service', { WORKERS: '1' }), await start('service', { WORKERS: '2' })];
const [{ path, random }] = ROUTES;
const idleMs = (): number => cpus().reduce((sum, { times: { idle } }) => sum + idle, 0);

heading('batch', 'pairs/s, one worker', 'two', 'ratio', `busy cores of ${cpus().length}, one worker`, 'two');
for (const count of [1000, 10_000]) {
  const body = JSON.stringify({ queries: many(count, random) });
  const cores: number[][] = [[], []];
  const on = (server: Server, busy: number[]) => async (): Promise<Load> => {
    const [idle, started] = [idleMs(), performance.now()];
    const result = await load(`${server.url}${path}/batch`, body, { duration: 3, connections: 6 });
    busy.push(cpus().length - (idleMs() - idle) / (performance.now() - started));
    return result;
  };
  const { slow, fast } = await raceLoads({ slow: on(one, cores[0]), fast: on(two, cores[1]) });
  row(
    figure(count),
    figure(slow.perSecond * count),
    figure(fast.perSecond * count),
    times(fast.perSecond / slow.perSecond),
    ...cores.map((busy) => figure(median(busy))),
  );
}
await Promise.all([one.stop(), two.stop()]);
