// A search gives up by a count of its work, not by the clock, so that its answer is the same on any machine.

/** The cost of each kind of step, in units of one test of two boxes. */
export const COST = {
  boxes: 1,
  /** A test of a side against a point or a side. */
  side: 3,
  /** Finding where two rims cross. */
  crossing: 2,
  /** Finding how deep a move is in an obstacle. */
  probe: 8,
  /** Taking the next nearest pair of sides, and asking whether it is hidden. */
  pair: 15,
  /** Queueing a move, or starting a tree traversal. */
  step: 30,
  /** Building an obstacle, or its rims. This also bounds their memory. */
  obstacle: 300,
} as const;

/** The work budget of one search: about a second. */
export const MOST_WORK = 40_000_000;

/** Counts the work that a search has done, in the units of `COST`. */
export interface Meter {
  work: number;
}
