import { refuse } from '../errors.js';
import { checkKnownFields } from '../read/known-fields.js';
import { OutlineTally } from '../read/outline.js';
import { readLoneGeometry } from '../read/shape.js';
import { type Geometry, isInverted } from '../shapes/geometry.js';
import type { ContainRequest } from '../types.js';

const FIELDS = ['shape', 'container'] as const;

export function readContain(request: ContainRequest): { shape: Geometry; container: Geometry } {
  checkKnownFields(request, FIELDS, '');
  const tally = new OutlineTally();
  const shape = readLoneGeometry(request.shape, '/shape', tally);
  const container = readLoneGeometry(request.container, '/container', tally);
  checkBounded(shape, '/shape');
  checkContainer(container, '/container');
  return { shape, container };
}

export function checkBounded(geometry: Geometry, at: string): void {
  if (isInverted(geometry))
    refuse(`${at}/inverted`, 'must be false or left out: an inverted region has no end, so nothing holds it');
}

export function checkContainer(geometry: Geometry, at: string): void {
  if (geometry.isConvex) {
    if (!geometry.hull.hasArea()) refuse(at, 'must have area to hold anything');
  } else if (geometry.fill === 'none') {
    refuse(at, 'is a chain or a line, which has no inside even when it closes: send a "region" or a Polygon');
  }
}
