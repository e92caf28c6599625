// One point a call among the 1:50m countries, which the service holds as a map.
import type { PointShape, Space } from 'collision-service/solver';
import { type Country, geoJsonOf, regionsOf } from './atlas.js';
import { type Load, loadOn, post, type Server } from './load.js';

/** Sends the countries, and gives their `mapId`. */
export async function sendCountries(service: Server, countries: Country[], space?: Space): Promise<string> {
  const request = { bodies: [], space, map: { bodies: space ? geoJsonOf(countries) : regionsOf(countries) } };
  return JSON.parse(await post(`${service.url}/scene/contain`, JSON.stringify(request))).mapId;
}

export function callsById(id: string, points: PointShape[], space?: Space): string[] {
  return points.map((point) => JSON.stringify({ bodies: [point], space, map: { id } }));
}

/** Calls enough for Node to finish compiling. On a busy machine, a warm-up of fixed time would leave that to be measured. */
export const WARM_UP = { connections: 32, amount: 30_000 };

/** Each connection goes round its own share of `bodies`, which are encoded beforehand, for 2 s or `amount` calls in all. */
export function loadInTurn(
  service: Server,
  path: string,
  bodies: string[],
  options: { connections: number; amount?: number },
): Promise<Load> {
  const share = Math.floor(bodies.length / options.connections);
  let taken = 0;
  return loadOn(service, path, bodies[0], {
    duration: 2,
    ...options,
    setupClient: (client) => {
      const own = bodies.slice(taken, taken + share);
      taken += share;
      client.setRequests(own.map((body) => ({ body })));
    },
  });
}
