// Small scene calls, by a map's id and with no map, beside the simplest single call to the same service.
import { prepareMap, sceneIntersections } from 'collision-service/solver';
import { countriesAt, places, regionsOf } from '../support/atlas.js';
import { callsById, loadInTurn, sendCountries, WARM_UP } from '../support/geofence.js';
import { type Load, raceLoads, type Server, start } from '../support/load.js';
import { figure, heading, row, times } from '../support/measure.js';
import { many, spot } from '../support/random.js';
import { NO_RELEASE } from '../support/release.js';
import { ROUTES } from '../support/routes.js';

const [CONNECTIONS, CALLS] = [32, 2048];
const SETTINGS = { SHUTDOWN_DELAY_MS: '0' };

const countries = countriesAt('50m');
const map = prepareMap(regionsOf(countries));
const onLand = places(8 * CALLS).filter((point) => sceneIntersections({ bodies: [point], map }).pairs.length > 0);
const [{ path, random }] = ROUTES;
const singles = many(CALLS, () => JSON.stringify(random()));
const smallScenes = many(CALLS, () =>
  JSON.stringify({ bodies: many(3, () => ({ type: 'circle', center: spot(2), radius: 1 })) }),
);

const service = await start('service', SETTINGS);
const released = process.env.RELEASE ? await start('service', SETTINGS, process.env.RELEASE) : undefined;
const id = await sendCountries(service, countries);

async function side(server: Server, route: string, bodies: string[]): Promise<() => Promise<Load>> {
  await loadInTurn(server, route, bodies, WARM_UP);
  return () => loadInTurn(server, route, bodies, { connections: CONNECTIONS });
}
const loads = await raceLoads<string>({
  [path]: await side(service, path, singles),
  'a point anywhere, by id': await side(service, '/scene/contain', callsById(id, places(CALLS))),
  'a point on land, by id': await side(service, '/scene/contain', callsById(id, onLand.slice(0, CALLS))),
  'three circles, with no map': await side(service, '/scene/overlaps', smallScenes),
  ...(released && { 'the same, in the last release': await side(released, '/scene/overlaps', smallScenes) }),
});
await Promise.all([service.stop(), released?.stop()]);

heading(`on ${CONNECTIONS} connections`, 'requests/s', `to ${path}`, 'p99', 'CPU µs a request');
for (const [name, { perSecond, p99, cpu }] of Object.entries(loads))
  row(name, figure(perSecond), times(perSecond / loads[path].perSecond), `${figure(p99)} ms`, figure(cpu));
if (released === undefined) console.log(NO_RELEASE);
