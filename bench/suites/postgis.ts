// The zone and the clearance of one point among the 1:50m countries: the server's processor time, beside PostGIS's.
import type { PointShape } from 'collision-service/solver';
import { countriesAt, type Polygon } from '../support/atlas.js';
import { callsById, loadInTurn, sendCountries, WARM_UP } from '../support/geofence.js';
import { post, start } from '../support/load.js';
import { figure, heading, median, row, times } from '../support/measure.js';
import { findPostgis, startPostgres } from '../support/postgres.js';

const [POINTS, ROUNDS] = [2048, 3];
/** PostgreSQL has a process for each connection, so a call costs it less on a few. */
const CONNECTIONS = [2, 32];
/** The most vertices in a piece of a polygon, and in a piece of its outline. Other sizes were no faster. */
const [PIECE, EDGE] = [128, 32];

const programs = findPostgis();
if (programs === undefined) {
  console.log(
    'Skipped: this suite needs PostgreSQL with PostGIS (postgresql-15-postgis-3 on Debian), and pg_config on the PATH.',
  );
  process.exit(0);
}

const countries = countriesAt('50m');
const wellKnownText = (rings: Polygon): string =>
  `POLYGON(${rings.map((ring) => `(${ring.map(({ x, y }) => `${x} ${y}`)})`)})`;
const rows = countries.flatMap(({ polygons }, country) =>
  polygons.map((rings) => `(${country}, '${wellKnownText(rings)}')`),
);

const postgres = await startPostgres(programs);
// Each island has a row of its own, outlines are made beforehand, and nothing is compressed.
postgres.sql(`
  CREATE EXTENSION postgis;
  CREATE TABLE whole (country int, area geometry, outline geometry GENERATED ALWAYS AS (ST_Boundary(area)) STORED);
  ALTER TABLE whole ALTER area SET STORAGE EXTERNAL, ALTER outline SET STORAGE EXTERNAL;
  INSERT INTO whole VALUES ${rows};
  CREATE TABLE pieces AS SELECT country, ST_Subdivide(ST_MakeValid(area), ${PIECE}) AS area FROM whole;
  CREATE TABLE edges AS SELECT country, ST_Subdivide(outline, ${EDGE}) AS outline FROM whole;
  CREATE INDEX ON whole USING gist (area);
  CREATE INDEX ON pieces USING gist (area);
  CREATE INDEX ON edges USING gist (outline);
  VACUUM ANALYZE;`);

const QUERIES: Record<string, (point: string) => string> = {
  whole: (point) => `SELECT country, ST_Distance(outline, ${point}) FROM whole WHERE ST_Intersects(area, ${point});`,
  subdivided: (point) =>
    `SELECT country, (SELECT outline <-> ${point} FROM edges WHERE country = pieces.country ORDER BY 1 LIMIT 1)
     FROM pieces WHERE ST_Intersects(area, ${point});`,
};

/** Degrees. Most of the world's points are at sea, where there is no clearance to find. */
const AREAS = {
  'the world': { west: -180, south: -60, width: 360, height: 145 },
  'inland Europe': { west: 5, south: 46, width: 25, height: 7 },
};
type Area = (typeof AREAS)[keyof typeof AREAS];

/** The points are an even lattice, which pgbench can work out for itself, so both sides get the same ones. */
const STRIDE = 1265;
function pointsIn({ west, south, width, height }: Area): PointShape[] {
  return Array.from({ length: POINTS }, (_, order) => {
    // An odd multiplier shuffles them, since pgbench takes them in no order.
    const index = (order * 901) % POINTS;
    return {
      type: 'point',
      x: west + (width * (index + 0.5)) / POINTS,
      y: south + (height * (((index * STRIDE) % POINTS) + 0.5)) / POINTS,
    };
  });
}
function scriptFor({ west, south, width, height }: Area, query: (point: string) => string): string {
  return [
    `\\set index random(0, ${POINTS - 1})`,
    `\\set x ${west} + ${width} * (:index + 0.5) / ${POINTS}`,
    `\\set y ${south} + ${height} * ((:index * ${STRIDE}) % ${POINTS} + 0.5) / ${POINTS}`,
    query('ST_Point(:x, :y)'),
  ].join('\n');
}

const service = await start('service', { SHUTDOWN_DELAY_MS: '0' });
const id = await sendCountries(service, countries);

/** Gives the number of points that are in a country. */
async function checkAgreement(points: PointShape[]): Promise<number> {
  const answer = await post(`${service.url}/scene/contain`, JSON.stringify({ bodies: points, map: { id } }));
  const ours: { b: number; clearance: number }[] = JSON.parse(answer).pairs;
  for (const [form, query] of Object.entries(QUERIES)) {
    const theirs = postgres
      .sql(points.map(({ x, y }) => query(`ST_Point(${x}, ${y})`)).join('\n'))
      .trim()
      .split('\n');
    const agrees = (line: string, index: number): boolean => {
      const [country, clearance] = line.split('|').map(Number);
      return country === ours[index].b && Math.abs(clearance - ours[index].clearance) < 1e-9;
    };
    if (theirs.length !== ours.length || !theirs.every(agrees)) throw new Error(`PostGIS, ${form}, disagrees with us`);
  }
  return ours.length;
}

console.log(
  postgres
    .sql("SELECT 'PostgreSQL ' || current_setting('server_version') || ', PostGIS ' || postgis_lib_version()")
    .trim(),
);
heading('a point in', 'in a country', 'connections', 'CPU µs a call', 'PostGIS, whole', 'subdivided', 'to the faster');
for (const [name, area] of Object.entries(AREAS)) {
  const points = pointsIn(area);
  const calls = callsById(id, points);
  const share = `${Math.round((100 * (await checkAgreement(points))) / POINTS)}%`;
  const askUs = async (connections: number): Promise<number> => {
    const { cpu, failed } = await loadInTurn(service, '/scene/contain', calls, { connections });
    if (failed > 0) throw new Error(`${failed} requests failed`);
    return cpu;
  };
  const scripts = Object.values(QUERIES).map((query) => scriptFor(area, query));
  const sides = [askUs, ...scripts.map((script) => (connections: number) => postgres.cpuFor(script, connections))];
  const runs = CONNECTIONS.map(() => sides.map((): number[] => []));
  await loadInTurn(service, '/scene/contain', calls, WARM_UP);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, connections] of CONNECTIONS.entries())
      for (const [side, run] of sides.entries()) runs[index][side].push(await run(connections));
  for (const [index, connections] of CONNECTIONS.entries()) {
    const [ours, ...theirs] = runs[index].map(median);
    row(name, share, connections, figure(ours), ...theirs.map(figure), times(ours / Math.min(...theirs)));
  }
}
await Promise.all([service.stop(), postgres.stop()]);
