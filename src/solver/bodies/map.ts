import { describeValue, refuse } from '../errors.js';
import { SIGNS } from '../read/space.js';
import { Tally } from '../read/tally.js';
import { isOnGlobe } from '../read/wrapping.js';
import type { Body, PreparedMap } from '../scene-types.js';
import { detached } from '../shapes/detached.js';
import type { Geometry } from '../shapes/geometry.js';
import type { Maybe } from '../types.js';
import { Bodies } from './bodies.js';
import type { BodyFields } from './member.js';
import { checkStill, readGeometries } from './read.js';

export const MAP_FIELD = 'map/bodies';

/** What a prepared map holds. */
export interface MapContents {
  readonly bodies: Bodies;
  /** The map followed by an empty list, for a request that adds no bodies of its own. */
  readonly alone: Bodies;
  /** What the map adds to a request's limits, and shows of its space. */
  readonly tally: Tally;
}

/** The object behind a `PreparedMap`. It keeps the contents out of a caller's reach. */
class SealedMap {
  readonly #contents: MapContents;

  constructor(contents: MapContents) {
    this.#contents = contents;
    Object.freeze(this);
  }

  static open(map: unknown): MapContents {
    if (typeof map === 'object' && map !== null && #contents in map) return map.#contents;
    return refuse('/map', `must be what prepareMap returns, got ${describeValue(map)}`);
  }
}

/** Checks and indexes bodies that stand still, for any number of scene queries. It keeps none of the caller's objects. */
export function prepareMap(bodies: readonly Body[]): PreparedMap {
  const tally = new Tally();
  const geometries = readGeometries(bodies, MAP_FIELD, tally, { findsLedges: true }).map(detached);
  for (const geometry of geometries) if (!geometry.isConvex) geometry.sides.isKept = true;
  checkStill(bodies, MAP_FIELD, 'a map stands still. Send moving bodies beside it');
  const traveller = bodies.findIndex((body: BodyFields) => body.path != null);
  if (traveller >= 0) refuse(`/${MAP_FIELD}/${traveller}/path`, 'must be left out: a map stands still');
  const list = new Bodies(MAP_FIELD, bodies.map(copyOfFields), geometries);
  const contents = { bodies: list, alone: new Bodies(MAP_FIELD, [], [], list), tally };
  return new SealedMap(contents) as unknown as PreparedMap;
}

function copyOfFields({ type, pose, id, category, mask, group, oneWay }: BodyFields): BodyFields {
  return { type, pose: pose && { ...pose }, id, category, mask, group, oneWay: oneWay && { x: oneWay.x, y: oneWay.y } };
}

export function contentsOf(map: Maybe<PreparedMap>): MapContents | undefined {
  return map == null ? undefined : SealedMap.open(map);
}

/**
 * The bytes that each piece of a map holds, with the trees and exact forms that queries add. Each is a quarter more
 * than `bench/suites/map-memory.ts` measures.
 */
const BYTES = { map: 4096, convex: 1300, corner: 120, outline: 2700, side: 370, path: 200, position: 20, character: 2 };
/** What each position adds in a shape that reaches the antimeridian or a pole, which the Earth holds in two copies. */
const BYTES_OF_COPIES = 560;

/** An estimate of the most bytes that a map will hold, once queries have built its trees. */
export function heldBytes(map: PreparedMap): number {
  const { bodies, tally } = SealedMap.open(map);
  let bytes = BYTES.map;
  for (const [own, geometry] of bodies.geometries.entries()) {
    const { id } = bodies.members[own];
    const paths = geometry.written?.parts.flatMap((part) => part.paths) ?? [];
    const positions = paths.reduce((sum, path) => sum + path.length, 0);
    bytes += bytesOf(geometry) + BYTES.character * (typeof id === 'string' ? id.length : 0);
    if (paths.length > 0) bytes += BYTES.path * (paths.length + 1) + BYTES.position * positions;
    if (!(tally.signs & SIGNS.offGlobe) && needsCopies(geometry))
      bytes += BYTES.outline + BYTES_OF_COPIES * (positions + 2);
  }
  return bytes;
}

function needsCopies(geometry: Geometry): boolean {
  if (geometry.written !== undefined) return !geometry.written.isClear;
  const center = geometry.isConvex ? geometry.circle?.center : undefined;
  return center !== undefined && (Math.abs(center.x) === 180 || Math.abs(center.y) >= 90) && isOnGlobe(center);
}

function bytesOf(geometry: Geometry): number {
  if (geometry.isConvex)
    return BYTES.convex + BYTES.corner * (geometry.circle ? 1 : geometry.box ? 4 : geometry.hull.count);
  const { sides, ledges } = geometry;
  return BYTES.outline + BYTES.side * sides.count + (ledges === undefined ? 0 : bytesOf(ledges));
}
