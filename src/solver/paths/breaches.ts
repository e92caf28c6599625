// Finds when one encounter's separation is under the margin, by splitting time until bounds settle each piece.

import type { Conflict, PairNames } from '../scene-types.js';
import type { Encounter, Sample } from './encounter.js';

/** Its times are those of its encounter, from 0 to 1. */
export interface Breach extends Omit<Conflict, keyof PairNames> {
  /** The separation at `time`. */
  firstGap: number;
}

// In tolerances from the margin. Each level that a sample is held to is clear of the one that a bound is, so splitting ends.
/** A breach opens at a sample under this, and what is proved to stay above the next is none. */
const OPENS = -0.5;
const CLEAR = -0.9;
/** It closes at a sample over this, and is proved to stay under the next. */
const CLOSES = -0.1;
const WITHIN = 0.5;
/** How finely the least gap is sought. */
const GAP_STEP = 0.4;
/** Past so many splits, Newton's guesses give way to halving. */
const GUESSES = 16;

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

  /** `goesOn` says that a breach has lasted until the encounter's start. */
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

  /** Undefined where no double lies between them. */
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

  /** Until the breach is reported, its clearance keeps its sign. */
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
    // The lower half first, whose gap may spare the search of the other.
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
