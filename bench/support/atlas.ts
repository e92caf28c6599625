// Natural Earth's countries, from world-atlas, as flat shapes in degrees. Every side is given the same rings.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { GeoJsonShape, PointShape, RegionShape, Vector } from 'collision-service/solver';
import { feature } from 'topojson-client';
import { many, uniform } from './random.js';

/** A shell, then its holes. Each ring ends with its first vertex. */
export type Polygon = Vector[][];

export interface Country {
  name: string;
  polygons: Polygon[];
}

/** A point, a country that holds it, and the distance to that country's outline. */
export interface Holding {
  a: number;
  b: number;
  clearance: number | null;
}

/** The countries that meet, under `pairKey`. */
export type Meetings = Map<string, string>;

export interface Peer {
  holdings(countries: Country[], points: Vector[]): Holding[];
  meetings(countries: Country[]): Meetings;
}

export function pairKey(a: number, b: number): string {
  return `${Math.min(a, b)} ${Math.max(a, b)}`;
}

interface Feature {
  properties: { name: string };
  geometry: { type: 'Polygon'; coordinates: number[][][] } | { type: 'MultiPolygon'; coordinates: number[][][][] };
}

/** Antarctica circles the pole, so it has no flat ring and is left out. So are rings of under three distinct points. */
export function countriesAt(scale: string): Country[] {
  const file = createRequire(import.meta.url).resolve(`world-atlas/countries-${scale}.json`);
  const topology = JSON.parse(readFileSync(file, 'utf8'));
  const { features } = feature(topology, topology.objects.countries) as unknown as { features: Feature[] };
  const isRing = (ring: number[][]): boolean => new Set(ring.map(String)).size >= 3;
  const countries = features
    .map(({ properties: { name }, geometry }) => ({
      name,
      polygons: (geometry.type === 'Polygon' ? [geometry.coordinates] : geometry.coordinates)
        .filter(([shell]) => isRing(shell))
        .map((rings) => rings.filter(isRing).map(unwrapped)),
    }))
    .filter(({ name, polygons }) => name !== 'Antarctica' && polygons.length > 0);
  return many(countries.length, (index) => countries[index]);
}

/** A ring that crosses the antimeridian carries on past 180°. */
function unwrapped(ring: number[][]): Vector[] {
  const wraps = ring.some(([x], index) => index > 0 && Math.abs(x - ring[index - 1][0]) > 180);
  return ring.map(([x, y]) => ({ x: wraps && x < 0 ? x + 360 : x, y }));
}

export function regionsOf(countries: Country[]): RegionShape[] {
  return countries.map(({ polygons }) => ({ type: 'region', rings: polygons.flat() }));
}

export function geoJsonOf(countries: Country[]): GeoJsonShape[] {
  return countries.map(({ polygons }) => ({
    type: 'geojson',
    geometry: {
      type: 'MultiPolygon',
      coordinates: polygons.map((rings) => rings.map((ring) => ring.map(({ x, y }) => [x, y]))),
    },
  }));
}

export function vertexCount(countries: Country[]): number {
  return countries.flatMap(({ polygons }) => polygons.flat(2)).length;
}

/** Uniform in longitude and latitude, north of Antarctica. */
export function places(count: number): PointShape[] {
  return many(count, () => ({ type: 'point', x: uniform(-180, 180), y: uniform(-60, 85) }));
}
