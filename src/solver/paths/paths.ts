import { candidates } from '../bodies/pairs.js';
import type { Conflict, PathsRequest, WithMap } from '../scene-types.js';
import { joinTrees } from '../spatial/join.js';
import { ConflictList } from './conflicts.js';
import { PairCheck } from './pair-check.js';
import { type Plan, readPlans } from './read.js';
import { PlanIndex, windowEdges } from './windows.js';

/** Every stretch of time in which two bodies of a plan are nearer than the margin, sorted by time, a, b. */
export function scenePaths(request: WithMap<PathsRequest, 'against'>): { conflicts: Conflict[] } {
  const conflicts = new ConflictList();
  for (const plan of readPlans(request)) findConflicts(plan, conflicts);
  return { conflicts: conflicts.sorted() };
}

function findConflicts(plan: Plan, conflicts: ConflictList): void {
  const { first, second, margin } = plan;
  if ([first, second].every(({ tracks }) => tracks.every((track) => track === undefined))) return;
  const pairs = new PairCheck(plan, conflicts);
  const indexA = new PlanIndex(first);
  const indexB = second === first ? indexA : new PlanIndex(second);

  const edges = windowEdges(plan);
  for (let window = 1; window < edges.length; window++) {
    const [start, end] = [edges[window - 1], edges[window]];
    const visit = candidates(plan.pairing, (a, b) => pairs.check(a, b, start, end));
    const movingA = indexA.moving(start, end);
    const movingB = second === first ? movingA : indexB.moving(start, end);
    joinTrees(movingA, movingB, margin, visit);
    for (const still of indexB.still) joinTrees(movingA, still, margin, visit);
    if (second !== first) for (const still of indexA.still) joinTrees(still, movingB, margin, visit);
  }
}
