// Lays out shapes on the Earth as a flat chart of longitude and latitude, on which GeoJSON's edges are straight.
import type { Vector } from '../../solver/types.js';
import { Bounds } from './bounds.js';
import { type Contour, contourOf, radiusOf, remembered } from './contour.js';
import { type Geometry, type GeoPart, readGeometry } from './geojson.js';
import { asVector, type JsonObject } from './json.js';
import { xy } from './vector.js';
import { turnedEast, unrolled, wrapped } from './wrapping.js';

/** A part whose longitudes don't jump, with the box of its first path. */
interface Strip extends GeoPart {
  box: Bounds;
}

/** The WGS84 ellipsoid's radius at the equator, in metres, and the square of its eccentricity. */
const EQUATOR = 6_378_137;
const ECCENTRICITY_SQUARED = 0.006_694_38;
const DEGREE = Math.PI / 180;
const DISC_SIDES = 48;
/** Nearer a pole than this, in degrees of latitude, a line's radius is stretched no further. */
const MOST_STRETCHED = 89;

export const isOnEarth = (request: JsonObject): boolean => request.space === 'earth';

/** The metres in a radian of arc at a latitude: `x` going east, and `y` going north. */
function curvatureAt(latitude: number): Vector {
  const squash = 1 - ECCENTRICITY_SQUARED * Math.sin(latitude * DEGREE) ** 2;
  return xy(EQUATOR / Math.sqrt(squash), (EQUATOR * (1 - ECCENTRICITY_SQUARED)) / squash ** 1.5);
}

/** The ring at a distance from a place, by the sphere's formulas with the ellipsoid's curvature at that place. */
function discAround({ x, y }: Vector, metres: number): Vector[] {
  const [radii, sin, cos] = [curvatureAt(y), Math.sin(y * DEGREE), Math.cos(y * DEGREE)];
  return Array.from({ length: DISC_SIDES }, (_, side) => {
    const bearing = (2 * Math.PI * side) / DISC_SIDES;
    const [east, north] = [(metres * Math.sin(bearing)) / radii.x, (metres * Math.cos(bearing)) / radii.y];
    const arc = Math.hypot(east, north);
    const [along, across] = [Math.cos(arc), Math.sin(arc) / arc];
    const [outward, upward] = [cos * along - sin * north * across, sin * along + cos * north * across];
    const latitude = Math.atan2(upward, Math.hypot(outward, east * across));
    return xy(x + Math.atan2(east * across, outward) / DEGREE, latitude / DEGREE);
  });
}

/** The rings of a disc. A ring holds its smaller side, so a disc of over a hemisphere is the globe with a hole. */
function discRings(center: Vector, metres: number): Vector[][] {
  const degrees = metres / curvatureAt(center.y).y / DEGREE;
  if (degrees <= 90) return [discAround(center, metres)];
  const [west, east] = [center.x - 180, center.x + 180];
  const globe = [xy(west, -90), xy(east, -90), xy(east, 90), xy(west, 90)];
  return degrees >= 180 ? [globe] : [globe, discAround(center, metres)];
}

function geometryOf(shape: JsonObject): Geometry | undefined {
  if (shape.type === 'geojson') return readGeometry(shape.geometry);
  const point = asVector(shape.type === 'circle' ? shape.center : shape.type === 'point' && shape);
  return point && { parts: [{ kind: 'points', paths: [[point]] }], vertexLists: [] };
}

/** The turns that bring the copies of a box between two longitudes. If none reaches there, the next to the east. */
function turnsInto({ min, max }: Bounds, west: number, east: number): number[] {
  const first = Math.floor((west - max.x) / 360) + 1;
  return Array.from({ length: Math.max(1, Math.ceil((east - min.x) / 360) - first) }, (_, more) => first + more);
}

function stripOf(kind: GeoPart['kind'], [first, ...holes]: GeoPart['paths']): Strip {
  const shell = unrolled(first, kind === 'polygon');
  const box = new Bounds().add(shell);
  const placed = holes.flatMap((written) => {
    const hole = unrolled(written, true);
    return turnsInto(new Bounds().add(hole), box.min.x, box.max.x).map((turns) => turnedEast(hole, turns));
  });
  return { kind, paths: [shell, ...placed], box };
}

/** A shape's strips, with its contour as it was last laid out. Undefined if it is no shape of the Earth's. */
const readShape = remembered((shape) => {
  const [geometry, radius] = [geometryOf(shape), radiusOf(shape)];
  if (
    !geometry?.parts.every(({ paths }) => paths.flat().every(({ x, y }) => Math.abs(x) <= 360 && Math.abs(y) <= 90.1))
  )
    return undefined;
  const strips = geometry.parts.flatMap(({ kind, paths }) => {
    if (kind !== 'points') return stripOf(kind, paths);
    return paths[0].map((at) => (radius > 0 ? stripOf('polygon', discRings(at, radius)) : stripOf(kind, [[at]])));
  });
  return { strips, vertexLists: geometry.vertexLists, contours: new Map<string, Contour>() };
});

/**
 * The longitude at which a chart of these shapes starts. The globe is cut in the widest gap between them, so that each
 * is whole and near the others. With no gap it is cut at the antimeridian.
 */
export function westOf(shapes: readonly JsonObject[]): number {
  const boxes = shapes.flatMap((shape) => readShape(shape)?.strips.map(({ box }) => box) ?? []);
  const spans = boxes.map(({ min, size }) => [wrapped(min.x), wrapped(min.x) + size.x]).sort(([a], [b]) => a - b);
  let reach = spans.reduce((most, [, east]) => Math.max(most, east), -Infinity) - 360;
  let [widest, cut] = [0, -180];
  for (const [west, east] of spans) {
    if (west - reach > widest) [widest, cut] = [west - reach, (west + reach) / 2];
    reach = Math.max(reach, east);
  }
  // The first shape stays at its written longitudes, so that the chart doesn't jump by 360° under a drag.
  return widest > 0 ? cut + 360 * Math.floor((boxes[0].min.x - cut) / 360) : cut;
}

/** A place that an answer gives, on the chart that starts at `west`. */
export function onChart({ x, y }: Vector, west: number): Vector {
  return xy(x - 360 * Math.floor((x - west) / 360), y);
}

/** The line between two places, the short way round. If that crosses the chart's edge, it is drawn at both ends. */
export function linesOnChart(start: Vector, end: Vector, west: number): [from: Vector, to: Vector][] {
  const [from, to] = [onChart(start, west), onChart(end, west)];
  const shift = 360 * Math.round((from.x - to.x) / 360);
  if (shift === 0) return [[from, to]];
  return [
    [from, xy(to.x + shift, to.y)],
    [xy(from.x - shift, from.y), to],
  ];
}

/** A shape's contour on the chart that starts at `west`. A part that crosses the chart's edge is drawn at both ends. */
export function earthContour(shape: JsonObject, west: number): Contour | undefined {
  const read = readShape(shape);
  if (read === undefined) return undefined;
  const { strips, contours } = read;
  const copies = strips.map(({ box }) => turnsInto(box, west, west + 360));
  const known = contours.get(copies.join(' '));
  if (known) return known;

  const parts = strips.flatMap(({ kind, paths }, index) =>
    copies[index].map((turns) => ({ kind, paths: paths.map((path) => turnedEast(path, turns)) })),
  );
  const vertexLists = read.vertexLists.map(({ pointer, points }) => ({
    pointer,
    points: points.map((point) => onChart(point, west)),
  }));
  const drawn = contourOf({ parts, vertexLists });
  // Points have become discs. What is left of the radius is a band along the lines, sized at their middle latitude.
  const latitude = Math.min(Math.abs(new Bounds().add(drawn.corners).center.y), MOST_STRETCHED);
  const radii = curvatureAt(latitude);
  const contour = {
    ...drawn,
    radius: parts.some(({ kind }) => kind === 'line') ? radiusOf(shape) / radii.y / DEGREE : 0,
    stretch: radii.y / radii.x / Math.cos(latitude * DEGREE),
    isInverted: drawn.rings && shape.inverted === true,
  };
  contours.set(copies.join(' '), contour);
  return contour;
}
