// JSTS with its own indexes. Each polygon is indexed alone, which is quicker than a country at a time, and only when a
// query reaches it.
import type { Vector } from 'collision-service/solver';
import IndexedPointInAreaLocator from 'jsts/org/locationtech/jts/algorithm/locate/IndexedPointInAreaLocator.js';
import Coordinate from 'jsts/org/locationtech/jts/geom/Coordinate.js';
import Envelope from 'jsts/org/locationtech/jts/geom/Envelope.js';
import GeometryFactory from 'jsts/org/locationtech/jts/geom/GeometryFactory.js';
import Location from 'jsts/org/locationtech/jts/geom/Location.js';
import STRtree from 'jsts/org/locationtech/jts/index/strtree/STRtree.js';
import FastSegmentSetIntersectionFinder from 'jsts/org/locationtech/jts/noding/FastSegmentSetIntersectionFinder.js';
import SegmentStringUtil from 'jsts/org/locationtech/jts/noding/SegmentStringUtil.js';
import IndexedFacetDistance from 'jsts/org/locationtech/jts/operation/distance/IndexedFacetDistance.js';
import RelateOp from 'jsts/org/locationtech/jts/operation/relate/RelateOp.js';
import { type Country, type Holding, type Meetings, type Peer, pairKey } from './atlas.js';

interface Part {
  country: number;
  vertices: number;
  geometry: { getEnvelopeInternal(): Envelope; getCoordinate(): Coordinate };
  locator?: IndexedPointInAreaLocator;
  facets?: IndexedFacetDistance;
  finder?: FastSegmentSetIntersectionFinder;
}

const factory = new GeometryFactory();

function indexed(countries: Country[]): { parts: Part[]; near: (box: Envelope) => Part[] } {
  const parts = countries.flatMap(({ polygons }, country) =>
    polygons.map((rings): Part => {
      const [shell, ...holes] = rings.map((ring) =>
        factory.createLinearRing(ring.map(({ x, y }) => new Coordinate(x, y))),
      );
      return { country, vertices: rings[0].length, geometry: factory.createPolygon(shell, holes) };
    }),
  );
  const tree = new STRtree();
  for (const part of parts) tree.insert(part.geometry.getEnvelopeInternal(), part);
  return { parts, near: (box) => tree.query(box).toArray() };
}

function covers(part: Part, at: Coordinate): boolean {
  part.locator ??= new IndexedPointInAreaLocator(part.geometry);
  return part.locator.locate(at) !== Location.EXTERIOR;
}

/** The steps of `PreparedPolygon.intersects`, whose constructor throws in JSTS 2.12. */
function intersects(large: Part, small: Part): boolean {
  const startsIn = (inner: Part, outer: Part): boolean =>
    outer.geometry.getEnvelopeInternal().covers(inner.geometry.getEnvelopeInternal()) &&
    covers(outer, inner.geometry.getCoordinate());
  if (startsIn(small, large) || startsIn(large, small)) return true;
  large.finder ??= new FastSegmentSetIntersectionFinder(SegmentStringUtil.extractSegmentStrings(large.geometry));
  return large.finder.intersects(SegmentStringUtil.extractSegmentStrings(small.geometry));
}

function holdings(countries: Country[], points: Vector[]): Holding[] {
  const { near } = indexed(countries);
  const found: Holding[] = [];
  points.forEach(({ x, y }, a) => {
    const at = new Coordinate(x, y);
    for (const part of near(new Envelope(at))) {
      if (!covers(part, at)) continue;
      part.facets ??= new IndexedFacetDistance(part.geometry);
      found.push({ a, b: part.country, clearance: part.facets.distance(factory.createPoint(at)) });
    }
  });
  return found;
}

/** Only `relate` tells a touch from an overlap. It has no prepared form, so the indexed `intersects` goes first. */
function meetings(countries: Country[]): Meetings {
  const { parts, near } = indexed(countries);
  const found: Meetings = new Map();
  for (const part of parts) {
    for (const other of near(part.geometry.getEnvelopeInternal())) {
      if (other.country <= part.country) continue;
      const key = pairKey(part.country, other.country);
      if (found.get(key) === 'overlapping') continue;
      const [large, small] = part.vertices >= other.vertices ? [part, other] : [other, part];
      if (!intersects(large, small)) continue;
      try {
        found.set(key, RelateOp.touches(large.geometry, small.geometry) ? 'touching' : 'overlapping');
      } catch (error) {
        found.set(key, (error as Error).name);
      }
    }
  }
  return found;
}

export const jsts: Peer = { holdings, meetings };
