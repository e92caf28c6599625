// Finds when two bodies' separation is under the margin during one encounter, by splitting time until bounds settle
// each piece.

import type { Conflict, PairNames } from '../scene-types.js';
import type { Encounter, Sample } from './encounter.js';

/** An interval in which the separation is under the margin. Its times are the encounter's progress, from 0 to 1. */
export interface Breach extends Omit<Conflict, keyof PairNames> {
  /** The separation at `time`. */
  firstGap: number;
}

// Thresholds, in tolerances above the margin. The bounds approach the samples as a piece shrinks, and each threshold for
// samples is at least 0.4 from the matching one for bounds, so the splitting ends.
/** A breach opens at a sample under this, from the sample before. So a touch is no breach. */
const OPENS = -0.5;
/** A piece that is proved to stay above this has no breach. The last tenth of the tolerance is left for rounding. */
const CLEAR = -0.9;
/** A breach closes at a sample over this. It is well above `OPENS`, so that rounding can't make a breach flicker. */
const CLOSES = -0.1;
/** A piece that is proved to stay under this can be part of a breach, which so never rises far above the margin. */
const WITHIN = 0.5;
/** A breach is split until no piece can be this many tolerances below its least sample, which becomes `clearance`. */
const GAP_STEP = 0.4;
/** After this many nested splits, Newton's method gives way to bisection. */
const GUESSES = 16;

/** Searches one encounter for breaches of the margin. */
export class BreachFinder {
  private readonly margin: number;
  private readonly tolerance: number;
  private readonly found: Breach[];
  private readonly encounter: Encounter;
  private open: Breach | undefined = undefined;

  /** Breaches are added to `found`. */
  constructor(encounter: Encounter, margin: number, tolerance: number, found: Breach[]) {
    this.encounter = encounter;
    this.margin = margin;
    this.tolerance = tolerance;
    this.found = found;
  }

  /** Finds the encounter's breaches. `goesOn` says that an earlier breach lasted until its start. */
  search(goesOn: boolean): void {
    const first = this.encounter.sample(0);
    if (first.separation < this.level(goesOn ? CLOSES : OPENS)) this.begin(first);
    this.cover(first, this.encounter.sample(1), 0);
  }

  private level(tolerances: number): number {
    return this.margin + tolerances * this.tolerance;
  }

  private cover(p: Sample, q: Sample, depth: number): void {
    const { encounter } = this;
    const breaches = this.open !== undefined || q.separation < this.level(OPENS);
    const settled = breaches
      ? encounter.staysBelow(p, q, this.level(WITHIN))
      : encounter.staysAbove(p, q, this.level(CLEAR));
    const middle = settled ? undefined : this.split(p, q, depth);
    if (middle !== undefined) {
      this.cover(p, middle, depth + 1);
      this.cover(middle, q, depth + 1);
    } else if (breaches) {
      const breach = this.open ?? this.begin(p);
      breach.exitTime = q.progress;
      this.note(breach, q);
      this.seekLeast(breach, p, q);
      if (q.separation >= this.level(CLOSES)) this.open = undefined;
    }
  }

  /** A sample between `p` and `q`, or undefined if no double lies between their times. */
  private split(p: Sample, q: Sample, depth: number): Sample | undefined {
    const [outer, inner] = p.separation > q.separation ? [p, q] : [q, p];
    const crosses = depth < GUESSES && outer.separation >= this.level(WITHIN) && inner.separation < this.level(CLOSES);
    const [near, far] =
      outer.separation - this.margin < this.margin - inner.separation ? [outer, inner] : [inner, outer];
    const guess = crosses ? this.encounter.progressAt(this.margin, near, far) : p.progress;
    const middle = guess > p.progress && guess < q.progress ? guess : p.progress + (q.progress - p.progress) / 2;
    return middle > p.progress && middle < q.progress ? this.encounter.sample(middle) : undefined;
  }

  private begin(sample: Sample): Breach {
    const { progress: time, separation: firstGap } = sample;
    const point = this.encounter.pointAt(sample, this.tolerance);
    this.open = {
      time,
      exitTime: time,
      point,
      collides: false,
      clearance: Number.MAX_VALUE,
      closestTime: time,
      firstGap,
    };
    this.note(this.open, sample);
    this.found.push(this.open);
    return this.open;
  }

  /**
   * Updates a breach's least gap from a sample. The clearance may be negative here, and is clamped when it is reported.
   */
  private note(breach: Breach, { progress, separation }: Sample): void {
    if (separation >= breach.clearance || breach.collides) return;
    breach.clearance = separation;
    breach.closestTime = progress;
    breach.collides = separation < OPENS * this.tolerance;
  }

  private seekLeast(breach: Breach, p: Sample, q: Sample): void {
    if (breach.collides || this.encounter.staysAbove(p, q, breach.clearance - GAP_STEP * this.tolerance)) return;
    const middle = this.split(p, q, GUESSES);
    if (middle === undefined) return;
    this.note(breach, middle);
    // Search the half with the smaller gap first, since its result may prune the other half.
    const halves =
      p.separation <= q.separation
        ? [
            [p, middle],
            [middle, q],
          ]
        : [
            [middle, q],
            [p, middle],
          ];
    for (const [from, to] of halves) this.seekLeast(breach, from, to);
  }
}
