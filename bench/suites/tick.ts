// A game server's tick over HTTP, beside only parsing that request and stringifying that answer.
import { mirror } from '../support/floor.js';
import { type Load, load, raceLoads, type Server, start } from '../support/load.js';
import { figure, heading, row, times } from '../support/measure.js';
import { many, uniform, whole } from '../support/random.js';

// Twenty floors of 250 tiles, with the movers running on them under gravity.
const body = JSON.stringify({
  bodies: many(5000, (index) => ({
    type: 'rect',
    x: (index % 250) * 16,
    y: Math.floor(index / 250) * 96,
    width: 16,
    height: 16,
  })),
  movers: many(200, (id) => ({
    type: 'rect',
    id,
    x: uniform(0, 3900),
    y: whole(0, 19) * 96 + 16,
    width: 12,
    height: 28,
    velocity: { x: uniform(-200, 200), y: -30 },
  })),
  duration: 1 / 30,
});

const [service, bare] = [await start('service'), await start('bare')];
await mirror(service, bare, '/scene/slide', body);
const on = (server: Server) => (): Promise<Load> =>
  load(`${server.url}/scene/slide`, body, { duration: 1, connections: 1 });
const { ours, floor } = await raceLoads({ ours: on(service), floor: on(bare) }, 7);
heading('tick', 'p50', 'time to parse and stringify');
row('200 movers among 5,000 tiles', `${figure(ours.p50)} ms`, times(ours.p50 / floor.p50));
await Promise.all([service.stop(), bare.stop()]);
