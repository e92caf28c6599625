// A search gives up by a count of its work, not by the clock, so that its answer is the same on any machine.

/** What each step costs, in tests of two boxes. */
export const COST = {
  boxes: 1,
  /** A test of a side against a point or a side. */
  side: 3,
  /** Where two rims cross. */
  crossing: 2,
  /** How deep a move is in an obstacle. */
  probe: 8,
  /** Taking the next nearest pair of sides, and asking whether it is hidden. */
  pair: 15,
  /** Queueing a move, or setting out on a walk of a tree. */
  step: 30,
  /** Building an obstacle, or its rims. This also bounds their memory. */
  obstacle: 300,
} as const;

/** About a second. */
export const MOST_WORK = 40_000_000;

export interface Meter {
  work: number;
}
