// The package's `collision-service/solver` export. Each function is named as its route's operationId.
import { batchOf } from './batch.js';
import { containShapes } from './contain/shapes.js';
import { overlapCircleCircle } from './overlap/circle-circle.js';
import { overlapCircleRect } from './overlap/circle-rect.js';
import { overlapShapes } from './overlap/shapes.js';
import { responseElastic } from './response/elastic.js';
import { responseRigid } from './response/rigid.js';
import { sweepAabb } from './sweep/aabb.js';
import { sweepCircleCircle } from './sweep/circle-circle.js';
import { sweepShapes } from './sweep/shapes.js';

export { prepareMap } from './bodies/map.js';
export { QueryError, type QueryErrorCode } from './errors.js';
export { scenePaths } from './paths/paths.js';
export { sceneRaycast } from './ray/raycast.js';
export { sceneContain } from './scene/contain.js';
export { sceneIntersections } from './scene/intersections.js';
export { sceneNearest } from './scene/nearest.js';
export { sceneOverlaps } from './scene/overlaps.js';
export { sceneSweep } from './scene/sweep.js';
export type * from './scene-types.js';
export { sceneSimulate } from './simulate/simulate.js';
export { sceneSlide } from './slide/slide.js';
export type * from './types.js';
export {
  containShapes,
  overlapCircleCircle,
  overlapCircleRect,
  overlapShapes,
  responseElastic,
  responseRigid,
  sweepAabb,
  sweepCircleCircle,
  sweepShapes,
};

export const overlapCircleRectBatch = batchOf(overlapCircleRect);
export const overlapCircleCircleBatch = batchOf(overlapCircleCircle);
export const overlapShapesBatch = batchOf(overlapShapes);
export const sweepAabbBatch = batchOf(sweepAabb);
export const sweepCircleCircleBatch = batchOf(sweepCircleCircle);
export const sweepShapesBatch = batchOf(sweepShapes);
export const containShapesBatch = batchOf(containShapes);
export const responseElasticBatch = batchOf(responseElastic);
export const responseRigidBatch = batchOf(responseRigid);
