import type { Operation } from '../operation.js';
import { batchTwin } from './batch.js';
import { containOperation, sceneContainOperation } from './contain.js';
import { intersectionsOperation } from './intersections.js';
import { nearestOperation } from './nearest.js';
import { overlapOperations } from './overlap.js';
import { pathsOperation } from './paths.js';
import { raycastOperation } from './raycast.js';
import { responseOperations } from './response.js';
import { rigidOperation } from './rigid.js';
import { scenePairOperations } from './scene-pairs.js';
import { simulateOperation } from './simulate.js';
import { slideOperation } from './slide.js';
import { sweepOperations } from './sweep.js';

const PAIRS = [...overlapOperations, ...sweepOperations, containOperation, ...responseOperations, rigidOperation];

export const OPERATIONS: readonly Operation[] = [
  ...PAIRS,
  ...scenePairOperations,
  intersectionsOperation,
  nearestOperation,
  sceneContainOperation,
  pathsOperation,
  raycastOperation,
  slideOperation,
  simulateOperation,
  ...PAIRS.map(batchTwin),
];
