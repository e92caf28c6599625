// A top-down shooter's whole tick on a map: 32 players slide, shoot and throw, and meet each other too. In processor time, at 60 ticks a second.
import { Agent, request } from 'node:http';
import * as solver from 'collision-service/solver';
import { occupancyGrid, solidRuns } from '../support/grid.js';
import { JSON_HEADERS, type Server, start } from '../support/load.js';
import { figure, heading, median, processorTime, row, times } from '../support/measure.js';
import { many, spot, uniform } from '../support/random.js';
import { RAPIER } from '../support/rapier.js';

const [PLAYERS, TICK, TICKS, ROUNDS] = [32, 1 / 60, 300, 7];
const [PLAYER_RADIUS, GRENADE_RADIUS, RANGE] = [0.5, 0.1, 100];

const grid = occupancyGrid(240, 400, 0.25);
const level = [grid];
const map = solver.prepareMap(level);
const isFree = (body: solver.Body): boolean => solver.sceneIntersections({ bodies: [body], map }).pairs.length === 0;

/** Each tick is drawn beforehand, so that every side gets the same ones. */
const ticks = many(TICKS, () => {
  const players = many(3 * PLAYERS, () => ({
    type: 'circle' as const,
    center: { x: uniform(1, 59), y: uniform(1, 99) },
    radius: PLAYER_RADIUS,
    velocity: spot(6),
  }))
    .filter(isFree)
    .slice(0, PLAYERS)
    .map((player, id) => ({ ...player, id, group: id + 1 }));
  const rays = players.map(({ center }, by) => ({
    origin: center,
    direction: spot(1),
    maxDistance: RANGE,
    ignore: [level.length + by],
  }));
  const grenades = players.map(({ center, id }) => ({
    type: 'circle' as const,
    center,
    radius: GRENADE_RADIUS,
    velocity: spot(15),
    group: id + 1,
  }));
  return {
    slide: { movers: players, duration: TICK, solidMovers: true },
    raycast: { bodies: players, rays },
    sweep: { bodies: grenades, against: players, maxTime: TICK, maxHits: 1 },
  };
});

const queries = ticks.map(({ slide, raycast, sweep }) => ({
  slide: { ...slide, map },
  raycast: { ...raycast, map },
  sweep: { ...sweep, map },
}));
function inLibrary(): number {
  const started = processorTime();
  for (const { slide, raycast, sweep } of queries) {
    solver.sceneSlide(slide);
    solver.sceneRaycast(raycast);
    solver.sceneSweep(sweep);
  }
  return processorTime() - started;
}

/** The players are colliders that rays hit, so the world is stepped once a tick to index them where they are. */
function rapierRoom(): () => number {
  const world = new RAPIER.World({ x: 0, y: 0 });
  for (const { x, y, width, height } of solidRuns(grid))
    world.createCollider(
      RAPIER.ColliderDesc.cuboid(width / 2, height / 2).setTranslation(x + width / 2, y + height / 2),
    );
  const colliders = Array.from({ length: PLAYERS }, () =>
    world.createCollider(RAPIER.ColliderDesc.ball(PLAYER_RADIUS)),
  );
  const [controller, grenade] = [world.createCharacterController(0.01), new RAPIER.Ball(GRENADE_RADIUS)];
  return () => {
    const started = processorTime();
    for (const { slide, raycast, sweep } of ticks) {
      for (const [index, { center }] of slide.movers.entries()) colliders[index].setTranslation(center);
      world.step();
      for (const [index, { velocity }] of slide.movers.entries()) {
        controller.computeColliderMovement(colliders[index], { x: velocity.x * TICK, y: velocity.y * TICK });
        controller.computedMovement();
      }
      for (const [by, { origin, direction }] of raycast.rays.entries())
        world.castRay(new RAPIER.Ray(origin, direction), RANGE, true, undefined, undefined, colliders[by]);
      for (const [by, { center, velocity }] of sweep.bodies.entries())
        world.castShape(center, 0, velocity, grenade, 0, TICK, true, undefined, undefined, colliders[by]);
    }
    return processorTime() - started;
  };
}

const agent = new Agent({ keepAlive: true });
function call(url: string, body: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const sent = request(url, { method: 'POST', headers: JSON_HEADERS, agent }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      if (response.statusCode === 200) resolve(text);
      else reject(new Error(text));
    });
    sent.on('error', reject).end(body);
  });
}

/** Rooms that share the ticks. Each waits for an answer before its next call, as the game recipe does. */
async function roomsOn(service: Server, rooms: number): Promise<() => Promise<number>> {
  const { mapId: id } = JSON.parse(
    await call(`${service.url}/scene/raycast`, JSON.stringify({ rays: [], map: { bodies: level } })),
  );
  const calls = ticks.flatMap((tick) =>
    Object.entries(tick).map(([route, query]) => [
      `${service.url}/scene/${route}`,
      JSON.stringify({ ...query, map: { id } }),
    ]),
  );
  return async () => {
    const started = service.cpuMs();
    const share = calls.length / rooms;
    await Promise.all(
      Array.from({ length: rooms }, async (_, room) => {
        for (const [url, body] of calls.slice(room * share, (room + 1) * share)) await call(url, body);
      }),
    );
    return service.cpuMs() - started;
  };
}

const services = [await start('service', { SHUTDOWN_DELAY_MS: '0' })];
if (process.env.RELEASE) services.push(await start('service', { SHUTDOWN_DELAY_MS: '0' }, process.env.RELEASE));
const sides = {
  Rapier: rapierRoom(),
  'in the library': inLibrary,
  'over HTTP, one room alone': await roomsOn(services[0], 1),
  'over HTTP, ten rooms at once': await roomsOn(services[0], 10),
  ...(services[1] && {
    'the release, one room alone': await roomsOn(services[1], 1),
    'the release, ten rooms at once': await roomsOn(services[1], 10),
  }),
};
const runs = Object.values(sides).map((): number[] => []);
for (let round = -ROUNDS; round < ROUNDS; round++)
  for (const [side, run] of Object.values(sides).entries()) {
    const ms = await run();
    if (round >= 0) runs[side].push(ms / TICKS);
  }
agent.destroy();
await Promise.all(services.map((service) => service.stop()));

heading('a tick', 'processor ms', 'rooms a core', "to Rapier's time");
const medians = runs.map(median);
for (const [side, name] of Object.keys(sides).entries())
  row(name, figure(medians[side]), figure((1000 * TICK) / medians[side]), times(medians[side] / medians[0]));
