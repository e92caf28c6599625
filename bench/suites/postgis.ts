// One point among the 1:50m countries, on the plane and on the Earth: the server's processor time, beside PostGIS's.
import type { PointShape, Space } from 'collision-service/solver';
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
  SET client_min_messages = warning;
  CREATE EXTENSION postgis;
  CREATE TABLE whole (country int, area geometry, outline geometry GENERATED ALWAYS AS (ST_Boundary(area)) STORED);
  ALTER TABLE whole ALTER area SET STORAGE EXTERNAL, ALTER outline SET STORAGE EXTERNAL;
  INSERT INTO whole VALUES ${rows};
  CREATE TABLE pieces AS SELECT country, ST_Subdivide(ST_MakeValid(area), ${PIECE}) AS area FROM whole;
  CREATE TABLE edges AS SELECT country, ST_Subdivide(outline, ${EDGE}) AS outline FROM whole;
  CREATE INDEX ON whole USING gist (area);
  CREATE INDEX ON pieces USING gist (area);
  CREATE INDEX ON edges USING gist (outline);
  ${['whole', 'pieces'].map((table) => onEarth(table, 'area')).join('')}
  ${['whole', 'edges'].map((table) => onEarth(table, 'outline')).join('')}
  CREATE TABLE wrapped AS SELECT country, area FROM pieces
    UNION ALL SELECT country, ST_Translate(area, -360, 0) FROM pieces WHERE ST_XMax(area) > 180;
  CREATE INDEX ON wrapped USING gist (area);
  VACUUM FULL ANALYZE;`);

/** Adds a `geography` column. Its edges are great circles, so ours are cut short enough to be followed. */
function onEarth(table: string, column: string): string {
  return `
    ALTER TABLE ${table} ADD earth_${column} geography, ALTER earth_${column} SET STORAGE EXTERNAL;
    UPDATE ${table} SET earth_${column} = ST_Segmentize(${column}, 0.5)::geography;
    CREATE INDEX ON ${table} USING gist (earth_${column});`;
}

interface Question {
  path: string;
  space: Space;
  /** How far PostGIS's length may be from ours. It finds the nearest point on a sphere, and along great circles. */
  leeway: (length: number) => number;
  /** Each form gives a country and a length. */
  forms: Record<string, (point: string) => string>;
}

const metresToEdge = (point: string): string =>
  `(SELECT ST_Distance(earth_outline, ${point}::geography) FROM edges WHERE country = pieces.country
    ORDER BY earth_outline <-> ${point}::geography LIMIT 1)`;
const nearestIn =
  (table: string) =>
  (point: string): string =>
    `SELECT country, ST_Distance(earth_area, ${point}::geography) FROM ${table} ORDER BY earth_area <-> ${point}::geography LIMIT 1;`;

const QUESTIONS: Record<string, Question> = {
  'the country and its clearance, on the plane': {
    path: '/scene/contain',
    space: 'plane',
    leeway: () => 1e-9,
    forms: {
      whole: (point) =>
        `SELECT country, ST_Distance(outline, ${point}) FROM whole WHERE ST_Intersects(area, ${point});`,
      subdivided: (point) =>
        `SELECT country, (SELECT outline <-> ${point} FROM edges WHERE country = pieces.country ORDER BY 1 LIMIT 1)
         FROM pieces WHERE ST_Intersects(area, ${point});`,
    },
  },
  'the country and the metres to its border': {
    path: '/scene/contain',
    space: 'earth',
    leeway: (length) => 100 + length / 100,
    forms: {
      whole: (point) =>
        `SELECT country, ST_Distance(earth_outline, ${point}::geography) FROM whole WHERE ST_Intersects(earth_area, ${point}::geography);`,
      subdivided: (point) =>
        `SELECT country, ${metresToEdge(point)} FROM pieces WHERE ST_Intersects(earth_area, ${point}::geography);`,
      'subdivided, with a flat test for inside': (point) =>
        `SELECT country, ${metresToEdge(point)} FROM wrapped AS pieces WHERE ST_Intersects(area, ${point});`,
    },
  },
  'the nearest country, in metres': {
    path: '/scene/nearest',
    space: 'earth',
    leeway: (length) => 100 + length / 100,
    forms: { whole: nearestIn('whole'), subdivided: nearestIn('pieces') },
  },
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
const id = await sendCountries(service, countries, 'plane');

async function checkAgreement({ path, space, leeway, forms }: Question, points: PointShape[]): Promise<void> {
  const answer = await post(service.url + path, JSON.stringify({ bodies: points, space, map: { id } }));
  const ours: { clearance?: number; distance: number }[] = JSON.parse(answer).pairs;
  for (const [form, query] of Object.entries(forms)) {
    const theirs = postgres
      .sql(points.map(({ x, y }) => query(`ST_Point(${x}, ${y})`)).join('\n'))
      .trim()
      .split('\n');
    const agrees = (line: string, index: number): boolean => {
      const length = ours[index].clearance ?? ours[index].distance;
      return Math.abs(Number(line.split('|')[1]) - length) < leeway(length);
    };
    if (theirs.length !== ours.length || !theirs.every(agrees)) throw new Error(`PostGIS, ${form}, disagrees with us`);
  }
}

console.log(
  postgres
    .sql("SELECT 'PostgreSQL ' || current_setting('server_version') || ', PostGIS ' || postgis_lib_version()")
    .trim(),
);
async function compare(question: Question, name: string, area: Area): Promise<void> {
  const points = pointsIn(area);
  const calls = callsById(id, points, question.space);
  await checkAgreement(question, points);
  const askUs = async (connections: number): Promise<number> => {
    const { cpu, failed } = await loadInTurn(service, question.path, calls, { connections });
    if (failed > 0) throw new Error(`${failed} requests failed`);
    return cpu;
  };
  const scripts = Object.values(question.forms).map((query) => scriptFor(area, query));
  const sides = [askUs, ...scripts.map((script) => (connections: number) => postgres.cpuFor(script, connections))];
  const runs = CONNECTIONS.map(() => sides.map((): number[] => []));
  await loadInTurn(service, question.path, calls, WARM_UP);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, connections] of CONNECTIONS.entries())
      for (const [side, run] of sides.entries()) runs[index][side].push(await run(connections));
  for (const [index, connections] of CONNECTIONS.entries()) {
    const [ours, ...theirs] = runs[index].map(median);
    row(name, connections, figure(ours), ...theirs.map(figure), times(ours / Math.min(...theirs)));
  }
}

for (const [title, question] of Object.entries(QUESTIONS)) {
  heading(title, 'connections', 'our CPU µs a call', ...Object.keys(question.forms), 'to the fastest');
  for (const [name, area] of Object.entries(AREAS)) await compare(question, name, area);
}
await Promise.all([service.stop(), postgres.stop()]);
