import { refuse } from '../errors.js';
import { checkDirection, checkVelocity, readEach } from '../read/fields.js';
import { checkNoStray } from '../read/geojson.js';
import { checkMember } from '../read/member.js';
import { readGeometry } from '../read/shape.js';
import type { Tally } from '../read/tally.js';
import { withLedges } from '../read/tiles.js';
import type { Body } from '../scene-types.js';
import type { Geometry } from '../shapes/geometry.js';
import type { Outline } from '../shapes/outline.js';
import type { Bodies } from './bodies.js';
import { type BodyFields, hasSpeed } from './member.js';

/** What differs between routes in how bodies are read. */
export interface ReadOptions {
  /** Says what to send for a concave polygon, where a region will not do. */
  concaveAdvice?: (body: Body) => string;
  /** Whether one-way tiles get their ledges, which only a slide meets. */
  findsLedges?: boolean;
}

export function readGeometries(
  sent: readonly Body[],
  field: string,
  tally: Tally,
  { concaveAdvice, findsLedges }: ReadOptions,
): Geometry[] {
  return readEach(sent, field, (body) => {
    const geometry = readGeometry(body, '', tally, concaveAdvice?.(body));
    checkVelocity(body, '');
    checkMember(body);
    if (body.oneWay == null) return geometry;
    const oneWay = checkDirection(body.oneWay, '', 'oneWay');
    return findsLedges && body.type === 'tiles' ? withLedges(geometry as Outline, body, oneWay, tally) : geometry;
  });
}

/** Refuses a GeometryCollection whose points or lines leave its area, on the plane. */
export function checkNoStrays({ geometries, field }: Bodies): void {
  const index = geometries.findIndex(({ written }) => written?.stray !== undefined);
  if (index >= 0) checkNoStray(geometries[index].written?.stray, `/${field}/${index}`);
}

export function checkStill(bodies: readonly BodyFields[], field: string, advice: string): void {
  const index = bodies.findIndex(hasSpeed);
  if (index >= 0) refuse(`/${field}/${index}/velocity`, `must be zero or left out: ${advice}`);
}
