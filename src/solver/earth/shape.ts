import type { BodyFields } from '../bodies/member.js';
import { refuse } from '../errors.js';
import { type Convex, convexOfCircle } from '../shapes/convex.js';
import { type Geometry, isInverted } from '../shapes/geometry.js';
import { Outline } from '../shapes/outline.js';
import type { Vector } from '../types.js';
import { boxOf, centerOf, type Extent } from './gap.js';
import { Unrolled } from './unrolled.js';

/** A cover is whole between these longitudes, which hold the core of nearly any shape. */
const COVER_REACH = 360;

/** A shape on the Earth: a point, some lines or an area, grown by a radius in metres. */
export class EarthShape {
  readonly radius: number;
  /** The pointer of a point or a line that leaves the collection's area. */
  readonly stray: string | undefined;
  /** Where its border reaches each pole, if it does. */
  readonly poles: readonly Vector[];
  private readonly figure: Geometry;
  /** Undefined if the shape keeps off the antimeridian and the poles. */
  private readonly wrapped: { unrolled: Unrolled; box: Extent } | undefined;

  constructor(figure: Geometry, radius: number, stray: string | undefined, wrapped?: EarthShape['wrapped']) {
    this.figure = figure;
    this.radius = radius;
    this.stray = stray;
    this.wrapped = wrapped;
    this.poles = wrapped === undefined ? NO_POLES : polesOf(figure as Outline);
  }

  /**
   * The flat figure in degrees, without the radius. For a shape that reaches the antimeridian or a pole, it is enough
   * copies to fill the longitudes ±360.
   */
  get cover(): Geometry {
    return withoutRadius(this.figure);
  }

  /** The box of its `core`. */
  get box(): Extent {
    return this.wrapped?.box ?? boxOf(this.figure);
  }

  /** Just one copy of each of its parts, without the radius. `place` may move a lone point. */
  core(place?: (point: Vector) => Vector): Geometry {
    return this.wrapped?.unrolled.core(place) ?? this.cover;
  }

  sharesPoleWith(other: EarthShape): boolean {
    return this.poles.some(({ y }) => other.poles.some((pole) => pole.y === y));
  }

  /** This shape and a container or an inverted area, as flat figures of which the second is whole all round the first. */
  laidOn(outer: EarthShape): [Geometry, Geometry] {
    if (outer.wrapped === undefined) return [this.cover, outer.cover];
    // A pole is one place, so a point there goes to the longitude at which the other shape reaches it.
    const core = this.core((point) => outer.poles.find(({ y }) => y === point.y) ?? point);
    const reach = Math.max(-this.box.minX, this.box.maxX);
    if (reach <= COVER_REACH) return [core, outer.cover];
    return [core, filled(outer.wrapped.unrolled.cover(reach), isInverted(outer.cover))];
  }
}

const NO_POLES: readonly Vector[] = [];

function polesOf({ sides: { starts, ends } }: Outline): Vector[] {
  const corners = [...starts, ...ends];
  return [-90, 90].flatMap((pole) => corners.find(({ x, y }) => y === pole && Math.abs(x) <= 180) ?? []);
}

/** Reads a shape again for the Earth, from its flat geometry. `at` is the pointer of the shape. */
export function earthShapeOf(flat: Geometry, { type, pose }: BodyFields, at: string): EarthShape {
  if (type !== 'geojson' && type !== 'point' && type !== 'circle')
    refuse(`${at}/type`, `must be "geojson", "point" or "circle" on the Earth, got "${type}"`);
  if (pose != null) refuse(`${at}/pose`, 'must be left out on the Earth: send the positions themselves');
  const { written, radius } = flat;
  if (written?.isClear ?? isClear(boxOf(flat))) return new EarthShape(flat, radius, written?.stray);

  const parts = written?.parts ?? [{ member: '', isPolygon: false, paths: [[centerOf(flat as Convex)]] }];
  const unrolled = new Unrolled(parts, at);
  const core = unrolled.core();
  const { minX, minY, maxX, maxY } = boxOf(core);
  // Longitudes from 0 to 360 are common, and most such shapes are clear once they have been unrolled.
  const wrapped = isClear(boxOf(core)) ? undefined : { unrolled, box: { minX, minY, maxX, maxY } };
  const cover = wrapped === undefined ? core : unrolled.cover(COVER_REACH);
  if (!cover.isConvex && !flat.isConvex) cover.sides.isKept = flat.sides.isKept;
  return new EarthShape(filled(cover, written?.inverted ?? false), radius, unrolled.strayFrom(cover), wrapped);
}

function isClear({ minX, minY, maxX, maxY }: Extent): boolean {
  return minX > -180 && maxX < 180 && minY > -90 && maxY < 90;
}

function withoutRadius(flat: Geometry): Geometry {
  if (flat.radius === 0) return flat;
  return flat.isConvex ? convexOfCircle({ center: centerOf(flat), radius: 0 }) : new Outline(flat.sides, 'none');
}

function filled(cover: Geometry, inverted: boolean): Geometry {
  return inverted && cover.region !== undefined && cover.partCount > 0 ? cover.region.complement() : cover;
}
