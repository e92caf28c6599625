// The package's `collision-service/solver` export. Each function is named as its route's operationId.
export { QueryError, type QueryErrorCode } from './errors.js';
export { overlapCircleCircle } from './overlap/circle-circle.js';
export { overlapCircleRect } from './overlap/circle-rect.js';
export { responseElastic } from './response/elastic.js';
export { sweepAabb } from './sweep/aabb.js';
export { sweepCircleCircle } from './sweep/circle-circle.js';
export type * from './types.js';
