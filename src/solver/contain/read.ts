import { refuse } from '../errors.js';
import { type Geometry, isInverted, isLine } from '../shapes/geometry.js';
import type { Vector } from '../types.js';
import { coincide } from '../vector.js';

export function checkBounded(geometry: Geometry, at: string): void {
  if (isInverted(geometry))
    refuse(`${at}/inverted`, 'must be false or left out: an inverted region has no end, so nothing holds it');
}

export function checkContainer(geometry: Geometry, at: string): void {
  if (geometry.isConvex) {
    if (!geometry.hull.hasArea()) refuse(at, 'must have area to hold anything');
  } else if (geometry.fill === 'none') {
    refuse(
      at,
      'is a chain, a line or several points, and has no inside even when it closes: send a "region" or a Polygon',
    );
  }
}

/** Whether a scene's container is one of the labels and roads that come in a file of zones. */
export function holdsNothing(container: Geometry): boolean {
  return container.written !== undefined && isLine(container);
}

/** Like `checkContainer`, but lets pass what `holdsNothing`. A closed line was surely meant as a zone, so it is refused. */
export function checkZone(geometry: Geometry, at: string): void {
  if (!holdsNothing(geometry) || geometry.written?.parts.some(({ paths }) => paths.some(isClosed)))
    checkContainer(geometry, at);
}

function isClosed(line: readonly Vector[]): boolean {
  return line.length > 3 && coincide(line[0], line[line.length - 1]);
}
