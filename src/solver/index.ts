// The package's `collision-service/solver` export. Each function is named as its route's operationId.
import { batchOf } from './batch.js';
import { overlapCircleCircle } from './overlap/circle-circle.js';
import { overlapCircleRect } from './overlap/circle-rect.js';
import { overlapShapes } from './overlap/shapes.js';
import { containShapes } from './pair/contain.js';
import { sweepShapes } from './pair/sweep.js';
import { responseElastic } from './response/elastic.js';
import { responseRigid } from './response/rigid.js';
import { sweepAabb } from './sweep/aabb.js';
import { sweepCircleCircle } from './sweep/circle-circle.js';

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

// Marked as pure, so that a bundler may drop those that a program does not use.
export const overlapCircleRectBatch = /* @__PURE__ */ batchOf(overlapCircleRect);
export const overlapCircleCircleBatch = /* @__PURE__ */ batchOf(overlapCircleCircle);
export const overlapShapesBatch = /* @__PURE__ */ batchOf(overlapShapes);
export const sweepAabbBatch = /* @__PURE__ */ batchOf(sweepAabb);
export const sweepCircleCircleBatch = /* @__PURE__ */ batchOf(sweepCircleCircle);
export const sweepShapesBatch = /* @__PURE__ */ batchOf(sweepShapes);
export const containShapesBatch = /* @__PURE__ */ batchOf(containShapes);
export const responseElasticBatch = /* @__PURE__ */ batchOf(responseElastic);
export const responseRigidBatch = /* @__PURE__ */ batchOf(responseRigid);
