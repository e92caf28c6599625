import { checkBounded, checkContainer } from '../contain/read.js';
import { containGeometries } from '../contain/shapes.js';
import { scratchDifference } from '../convex/difference.js';
import { containOnEarth } from '../earth/contain.js';
import { earthShapeOf } from '../earth/shape.js';
import { checkNoStray } from '../read/geojson.js';
import { checkKnownFields } from '../read/known-fields.js';
import { checkNotEmpty, readGeometry } from '../read/shape.js';
import { settleSpace } from '../read/space.js';
import { Tally } from '../read/tally.js';
import type { Geometry } from '../shapes/geometry.js';
import type { Containment, ContainRequest } from '../types.js';

const FIELDS = ['shape', 'container', 'space'] as const;

/** Whether a shape is inside a container, flush with its outline, crossing it or outside. */
export function containShapes(request: ContainRequest): Containment {
  checkKnownFields(request, FIELDS, '');
  const tally = new Tally();
  const shape = readGeometry(request.shape, '/shape', tally);
  const container = readGeometry(request.container, '/container', tally);
  checkContainer(container, '/container');
  if (settleSpace(request.space, tally.signs, { takesEarth: true }) === 'plane') {
    checkWhole(request, shape, container, shape.written?.stray);
    return containGeometries(shape, container, scratchDifference());
  }
  const inner = earthShapeOf(shape, request.shape, '/shape');
  const outer = earthShapeOf(container, request.container, '/container');
  checkWhole(request, inner.cover, outer.cover, inner.stray);
  return containOnEarth(inner, outer);
}

/** The checks that depend on the space. */
function checkWhole(request: ContainRequest, shape: Geometry, container: Geometry, stray: string | undefined): void {
  checkBounded(shape, '/shape');
  checkNoStray(stray, '/shape');
  checkNotEmpty(shape, request.shape, '/shape');
  checkNotEmpty(container, request.container, '/container');
}
