import { Difference } from '../convex/difference.js';
import { OutlinePair } from '../outline/pair.js';
import { relate } from '../outline/relate.js';
import { readShapes } from '../read/pairs.js';
import { Outline } from '../shapes/outline.js';
import type { AnyShape, Overlap, OverlapRequest } from '../types.js';
import { overlapOutlines } from './outlines.js';
import { overlapSolids } from './solids.js';

const scratch = new Difference();

/** Whether any two shapes are apart, touching or overlapping, and by how much. */
export function overlapShapes(request: OverlapRequest<AnyShape>): Overlap {
  const { a, b } = readShapes(request);
  if (!(a instanceof Outline || b instanceof Outline)) return overlapSolids(a, b, scratch);
  const pair = new OutlinePair(a, b, 0, scratch);
  return overlapOutlines(pair, relate(pair));
}
