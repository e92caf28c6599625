// Counts the bytes that requests hold in this process, from their first header to their answer's last byte.
import { MAX_BULK_BYTES } from '../api/operation.js';
import { MAX_ANSWER_BYTES } from '../api/serialize.js';

const MIB = 1024 * 1024;

/** The line between small and large bodies and answers. */
export const SMALL_BYTES = MIB;
/** What any request costs in objects and socket buffers, so that a queue of tiny ones is bounded too. */
export const LEAST_BYTES = 16 * 1024;

/** Bytes. They are kept apart so that no flood of one kind shuts out another. */
export interface Budgets {
  singleCalls: number;
  smallBulk: number;
  largeBodies: number;
  largeAnswers: number;
}

export type BudgetName = keyof Budgets;

export function budgetsFor(workers: number): Budgets {
  return {
    singleCalls: 16 * MIB,
    smallBulk: 64 * MIB,
    // A largest body on each worker, and two on their way.
    largeBodies: (workers + 2) * MAX_BULK_BYTES,
    largeAnswers: Math.max(MAX_ANSWER_BYTES, workers * 64 * MIB),
  };
}

export class Admission {
  readonly budgets: Budgets;
  readonly held: Budgets = { singleCalls: 0, smallBulk: 0, largeBodies: 0, largeAnswers: 0 };

  constructor(budgets: Budgets) {
    this.budgets = budgets;
  }
}

/** One request's share. */
export class Claim {
  private readonly admission: Admission;
  private budget: BudgetName = 'singleCalls';
  private bytes: number = 0;

  constructor(admission: Admission) {
    this.admission = admission;
  }

  /** Replaces what it held. If that doesn't fit, it is left with nothing. */
  hold(budget: BudgetName, bytes: number): boolean {
    const { held, budgets } = this.admission;
    const charged = Math.max(bytes, LEAST_BYTES);
    this.release();
    if (held[budget] + charged > budgets[budget]) return false;
    held[budget] += charged;
    this.budget = budget;
    this.bytes = charged;
    return true;
  }

  release(): void {
    this.admission.held[this.budget] -= this.bytes;
    this.bytes = 0;
  }
}
