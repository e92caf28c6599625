import { QueryError } from '../errors.js';
import { MAX_OUTLINE_CORNERS, MAX_OUTLINE_VERTICES, MAX_TILES, MIN_VERTICES } from '../limits.js';
import { chainOutline, type Outline, regionOutline } from '../shapes/outline.js';
import type { ChainShape, RegionShape } from '../types.js';
import { checkArray, checkFlag, checkSize } from './fields.js';
import { checkVertices } from './polygon.js';
/** Counts the tiles and outline corners of one request, and refuses it once either is over its limit. */
export class OutlineTally {
  private tiles: number;
  private corners: number;

  constructor(earlier?: OutlineTally) {
    this.tiles = earlier?.tiles ?? 0;
    this.corners = earlier?.corners ?? 0;
  }

  addTiles(count: number, at: string): void {
    this.tiles += count;
    if (this.tiles > MAX_TILES) refuseLimit(at, `${MAX_TILES} tiles a request`);
  }

  addCorners(count: number, at: string): void {
    this.corners += count;
    if (this.corners > MAX_OUTLINE_CORNERS) refuseLimit(at, `${MAX_OUTLINE_CORNERS} corners of outlines a request`);
  }
}

function refuseLimit(pointer: string, limit: string): never {
  throw new QueryError('limit_exceeded', pointer, `is over the limit of ${limit}: send less at once`);
}

export function checkVertexCount(count: number, pointer: string): void {
  if (count > MAX_OUTLINE_VERTICES) refuseLimit(pointer, `${MAX_OUTLINE_VERTICES} vertices a shape`);
}

export function readRegion({ rings, inverted }: RegionShape, at: string, tally: OutlineTally): Outline {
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

export function readChain({ vertices, radius }: ChainShape, at: string, tally: OutlineTally): Outline {
  checkVertices(vertices, 2, Number.POSITIVE_INFINITY, at, 'vertices');
  checkVertexCount(vertices.length, `${at}/vertices`);
  const outline = chainOutline([vertices], checkSize(radius ?? 0, at, 'radius'));
  tally.addCorners(outline.sides.count, at);
  return outline;
}
