import type { Operation } from '../operation.js';
import { overlapOperations } from './overlap.js';
import { responseOperations } from './response.js';
import { sweepOperations } from './sweep.js';

export const OPERATIONS: readonly Operation[] = [...overlapOperations, ...sweepOperations, ...responseOperations];
