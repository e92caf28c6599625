// Every long loop passes checkpoints. A host that watches a query can stop it at one, by throwing, or can run another
// query there and then let the first go on. The library has no watcher, so there a checkpoint only counts.
//
// A stopped query must leave nothing half made that a later one could see. So an index that is built on first need is
// assigned only when it is whole. Building a tree passes no checkpoint, or a tree that was always cut short would never exist.

/** A step is about a fifth of a microsecond: a node of a tree, a vertex or a test of two boxes. */
const STEPS_BETWEEN_CHECKS = 256;

let stepsLeft = STEPS_BETWEEN_CHECKS;
let watcher: (() => void) | undefined;
/** How many watched queries are under way, each at a checkpoint of the one before. */
let depth = 0;

/** Counts a whole number of steps of work, and now and then calls the watcher, which may throw. */
export function checkpoint(steps: number): void {
  stepsLeft -= steps;
  if (stepsLeft <= 0) check();
}

function check(): void {
  stepsLeft = STEPS_BETWEEN_CHECKS;
  watcher?.();
}

/** Does some work, and calls `onCheck` about every 50 µs of it. Work that takes less than that is never checked. */
export function watched<Result>(onCheck: () => void, work: () => Result): Result {
  const outer = watcher;
  watcher = onCheck;
  stepsLeft = STEPS_BETWEEN_CHECKS;
  depth++;
  try {
    return work();
  } finally {
    watcher = outer;
    depth--;
  }
}

/** Gives scratch space that queries use in turn. A query that runs at another's checkpoint gets its own. */
export function scratchSpace<Scratch>(make: () => Scratch): () => Scratch {
  const byDepth: Scratch[] = [];
  return () => {
    byDepth[depth] ??= make();
    return byDepth[depth];
  };
}
