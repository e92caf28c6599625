/** Milliseconds. */
export interface Timeouts {
  /** For a request's headers to arrive. */
  headers: number;
  /** For the whole request to arrive. */
  request: number;
  /** With no byte moving, in an upload or an answer. */
  stall: number;
  /** For a batch's or a scene's answer to be read. */
  answer: number;
  /** For a worker to come free. */
  queue: number;
  /** For the requests in flight at shutdown to end. */
  drain: number;
}

export function timeoutsFor(solveTimeoutMs: number): Timeouts {
  // Long enough to wait out one job that runs to its deadline.
  const queue = solveTimeoutMs + 5000;
  return {
    headers: 10_000,
    request: 30_000,
    stall: 15_000,
    answer: 60_000,
    queue,
    drain: queue + solveTimeoutMs + 10_000,
  };
}
