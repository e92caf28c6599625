// A game server's tick over HTTP, beside only parsing that request and stringifying that answer. The level is sent as
// a rect a tile, and as one `tiles` body.
import { mirror } from '../support/floor.js';
import { type Load, load, post, raceLoads, type Server, start } from '../support/load.js';
import { figure, heading, row, times } from '../support/measure.js';
import { many, uniform, whole } from '../support/random.js';

const PATH = '/scene/slide';

// Twenty floors of 250 tiles, with the movers running on them under gravity.
const movers = many(200, (id) => ({
  type: 'rect',
  id,
  x: uniform(0, 3900),
  y: whole(0, 19) * 96 + 16,
  width: 12,
  height: 28,
  velocity: { x: uniform(-200, 200), y: -30 },
}));
const tickAmong = (bodies: object[]): string => JSON.stringify({ bodies, movers, duration: 1 / 30 });
const asRects = tickAmong(
  many(5000, (index) => ({
    type: 'rect',
    x: (index % 250) * 16,
    y: Math.floor(index / 250) * 96,
    width: 16,
    height: 16,
  })),
);
const rows = many(120, (index) => (index % 6 === 0 ? '#' : '.').repeat(250));
const asTiles = tickAmong([{ type: 'tiles', x: 0, y: 0, tileWidth: 16, tileHeight: 16, rows, solid: '#' }]);

const [service, bare] = [await start('service'), await start('bare')];
await mirror(service, bare, PATH, asRects);

async function displacements(body: string): Promise<number[]> {
  const answer: { movers: { displacement: object }[] } = JSON.parse(await post(service.url + PATH, body));
  return answer.movers.flatMap(({ displacement }) => Object.values(displacement));
}
const [byRects, byTiles] = [await displacements(asRects), await displacements(asTiles)];
if (byRects.some((value, index) => !(Math.abs(value - byTiles[index]) < 1e-6)))
  throw new Error('The two forms of the level move the movers differently');

const on = (server: Server, body: string) => (): Promise<Load> =>
  load(server.url + PATH, body, { duration: 1, connections: 1 });
const { rects, tiles, floor } = await raceLoads(
  { rects: on(service, asRects), tiles: on(service, asTiles), floor: on(bare, asRects) },
  7,
);
heading('tick', 'p50', 'time to parse and stringify', 'p50 as one tiles body', 'a rect a tile takes');
row(
  '200 movers among 5,000 tiles',
  `${figure(rects.p50)} ms`,
  times(rects.p50 / floor.p50),
  `${figure(tiles.p50)} ms`,
  times(rects.p50 / tiles.p50),
);
await Promise.all([service.stop(), bare.stop()]);
