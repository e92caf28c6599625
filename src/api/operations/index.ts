import type { Operation } from '../operation.js';
import { batchTwin } from './batch.js';
import { overlapOperations } from './overlap.js';
import { responseOperations } from './response.js';
import { sweepOperations } from './sweep.js';

const PAIRS = [...overlapOperations, ...sweepOperations, ...responseOperations];

export const OPERATIONS: readonly Operation[] = [...PAIRS, ...PAIRS.map(batchTwin)];
