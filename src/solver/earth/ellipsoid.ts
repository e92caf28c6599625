// Places on the WGS84 ellipsoid, and the metres between them.

import type { Vector } from '../types.js';
import { vector } from '../vector.js';
import { angleOf, cosDegrees, RADIANS, sinDegrees } from './trigonometry.js';

export const EQUATOR_RADIUS = 6_378_137;
const FLATTENING = 1 / 298.257223563;
const POLAR_RADIUS = EQUATOR_RADIUS * (1 - FLATTENING);
const ECCENTRICITY_SQUARED = FLATTENING * (2 - FLATTENING);
/** A little under the least radius of curvature, which is that of a meridian at the equator. */
export const LEAST_RADIUS = 6_335_000;
/** A little over the greatest, which is at a pole. */
export const GREATEST_RADIUS = 6_400_000;
/** No two places are farther apart. */
export const POLE_TO_POLE = 20_003_931.4586;

/** A bent chord's error grows as the fourth power of its length. Past this, Lambert's formula is the better. */
const LONGEST_CHORD = 1_500_000;
/** Over this many metres, a chord is within a micrometre of the way along the ground. */
const SHORT_WAY = 500;

/** A longitude and a latitude, with its position in space: metres from the Earth's centre, with z to the north pole. */
export class Place {
  readonly longitude: number;
  readonly latitude: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  private readonly sinLongitude: number;
  private readonly cosLongitude: number;
  private readonly sinLatitude: number;
  private readonly cosLatitude: number;
  /** The radius of curvature from east to west. */
  readonly radius: number;

  constructor(longitude: number, latitude: number) {
    this.longitude = longitude;
    this.latitude = latitude;
    this.sinLongitude = sinDegrees(longitude);
    this.cosLongitude = cosDegrees(longitude);
    this.sinLatitude = sinDegrees(latitude);
    this.cosLatitude = cosDegrees(latitude);
    this.radius = radiusAt(this.sinLatitude * this.sinLatitude);
    this.x = this.radius * this.cosLatitude * this.cosLongitude;
    this.y = this.radius * this.cosLatitude * this.sinLongitude;
    this.z = this.radius * (1 - ECCENTRICITY_SQUARED) * this.sinLatitude;
  }

  /**
   * How many metres this place is ahead of another, for someone here whose longitude and latitude change in the given
   * ratio. It is 0 where that course is at right angles to the chord between the two.
   */
  leadOver(other: Place, eastward: number, northward: number): number {
    const [dx, dy, dz] = [this.x - other.x, this.y - other.y, this.z - other.z];
    const east = dy * this.cosLongitude - dx * this.sinLongitude;
    const north = dz * this.cosLatitude - (dx * this.cosLongitude + dy * this.sinLongitude) * this.sinLatitude;
    const stretch = this.radius / EQUATOR_RADIUS;
    const eastSpeed = eastward * this.cosLatitude;
    const northSpeed = northward * (1 - ECCENTRICITY_SQUARED) * stretch * stretch;
    const speed = Math.sqrt(eastSpeed * eastSpeed + northSpeed * northSpeed);
    return speed === 0 ? 0 : (east * eastSpeed + north * northSpeed) / speed;
  }

  compare(other: Place): number {
    return this.longitude - other.longitude || this.latitude - other.latitude;
  }

  /** As an answer gives it, with a longitude within ±180. */
  toVector(): Vector {
    const { longitude } = this;
    return vector(Math.abs(longitude) > 180 ? longitude - 360 * Math.round(longitude / 360) : longitude, this.latitude);
  }
}

function radiusAt(sinLatitudeSquared: number): number {
  return EQUATOR_RADIUS / Math.sqrt(1 - ECCENTRICITY_SQUARED * sinLatitudeSquared);
}

/** The length of the shortest way along the ellipsoid. */
export function metresBetween(p: Place, q: Place): number {
  const [dx, dy, dz] = [q.x - p.x, q.y - p.y, q.z - p.z];
  const squared = dx * dx + dy * dy + dz * dz;
  if (squared === 0) return 0;
  if (squared > LONGEST_CHORD * LONGEST_CHORD) return byLambert(p, q);
  // The way is taken as a circular arc, which curves as the ground does in that direction, halfway along.
  const steepness = ((dz * dz) / squared) * (ECCENTRICITY_SQUARED / (1 - ECCENTRICITY_SQUARED));
  const curvature = (1 + steepness) / ((p.radius + q.radius) / 2);
  const s = (squared * curvature * curvature) / 4;
  return Math.sqrt(squared) * (1 + s * (1 / 6 + s * (3 / 40 + s * (5 / 112 + (s * 35) / 1152))));
}

/** Lambert's formula for long lines: the angle between the places on the unit sphere, corrected for the flattening. */
function byLambert(p: Place, q: Place): number {
  const [sum, sumTilt] = sizeAndTilt(p.x + q.x, p.y + q.y, p.z + q.z);
  const [gap, gapTilt] = sizeAndTilt(p.x - q.x, p.y - q.y, p.z - q.z);
  const angle = 2 * angleOf(sum, gap);
  const sine = (sum * gap) / 2;
  const correction = (FLATTENING / 2) * ((angle - sine) * sumTilt + (angle + sine) * gapTilt);
  return Math.min(EQUATOR_RADIUS * (angle - correction), POLE_TO_POLE);
}

/** A vector's length once the ellipsoid is scaled to the unit sphere, and the share of its square that is along z. */
function sizeAndTilt(x: number, y: number, z: number): [number, number] {
  const up = (z * z) / (POLAR_RADIUS * POLAR_RADIUS);
  const squared = (x * x + y * y) / (EQUATOR_RADIUS * EQUATOR_RADIUS) + up;
  return [Math.sqrt(squared), squared < 1e-20 ? 0 : up / squared];
}

/** The place that lies `metres` from `from`, on the shortest way to `to`. The way is halved until it is nearly straight. */
export function placeToward(from: Place, to: Place, metres: number): Place {
  if (metres === 0) return from;
  const whole = metresBetween(from, to);
  if (metres >= whole) return to;
  if (whole < SHORT_WAY) return placeAbove(from, to, metres / whole);
  const middle = placeAbove(from, to, 0.5);
  const half = metresBetween(from, middle);
  return metres < half ? placeToward(from, middle, metres) : placeToward(middle, to, metres - half);
}

/** The place straight above the point that is this share of the way along a chord. */
function placeAbove(p: Place, q: Place, share: number): Place {
  const [x, y, z] = [p.x + share * (q.x - p.x), p.y + share * (q.y - p.y), p.z + share * (q.z - p.z)];
  const [size] = sizeAndTilt(x, y, z);
  // Between opposite places, the way over a pole is the shortest.
  if (size < 1e-9) return new Place(p.longitude, p.latitude + (p.latitude > 0 ? -90 : 90));
  const latitude = angleOf(Math.sqrt(x * x + y * y) * Math.max(1 - ECCENTRICITY_SQUARED / size, 0), z);
  return new Place(angleOf(x, y) / RADIANS, latitude / RADIANS);
}
