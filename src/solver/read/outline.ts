import { QueryError } from '../errors.js';
import { MIN_VERTICES } from '../limits.js';
import { chainOutline, type Outline, regionOutline } from '../shapes/outline.js';
import type { ChainShape, RegionShape } from '../types.js';
import { checkArray, checkFlag, checkSize } from './fields.js';
import { checkVertices } from './polygon.js';
import { checkVertexCount, type Tally } from './tally.js';

export function readRegion({ rings, inverted }: RegionShape, at: string, tally: Tally): Outline {
  checkArray(rings, at, 'rings');
  let count = 0;
  for (const [index, ring] of rings.entries()) {
    checkVertices(ring, MIN_VERTICES, Number.POSITIVE_INFINITY, at, `rings/${index}`);
    count += ring.length;
    checkVertexCount(count, `${at}/rings`);
  }
  const outline = regionOutline(rings, checkFlag(inverted ?? false, at, 'inverted'));
  if (outline.sides.count === 0) {
    const detail =
      'has no area: there is no ring, or each stretch is run along an even number of times. For a line, send a "chain"';
    throw new QueryError('empty_shape', at, detail);
  }
  tally.addCorners(outline.sides.count, at);
  return outline;
}

export function readChain({ vertices, radius }: ChainShape, at: string, tally: Tally): Outline {
  checkVertices(vertices, 2, Number.POSITIVE_INFINITY, at, 'vertices');
  checkVertexCount(vertices.length, `${at}/vertices`);
  const outline = chainOutline([vertices], checkSize(radius ?? 0, at, 'radius'));
  tally.addCorners(outline.sides.count, at);
  return outline;
}
