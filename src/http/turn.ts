const LONG_TURN_MS = 5;

let tasks: (() => void)[] = [];
let startedAt = 0;
let ended = 0;

/**
 * Runs a task, which must not throw, once this turn of the event loop has read all its sockets. Answering a turn's
 * requests back to back keeps the code in cache and wakes each caller's process once. A lone request waits for nothing.
 */
export function atEndOfTurn(task: () => void): void {
  if (tasks.push(task) === 1) setImmediate(runTasks);
}

function runTasks(): void {
  const due = tasks;
  tasks = [];
  startedAt = performance.now();
  for (ended = 0; ended < due.length; ended++) due[ended]();
}

/** Whether the tasks before this one have used up the turn, so that costly work should go elsewhere or wait. */
export function turnIsSpent(): boolean {
  return ended > 0 && performance.now() - startedAt > LONG_TURN_MS;
}
