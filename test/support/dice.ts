import fc from 'fast-check';
import { xy } from './shapes.js';

export const KINDS = ['circle', 'rect', 'point', 'segment', 'capsule', 'polygon'];

/** How a small whole number becomes a length, and where the origin is. Coarse grids make touches and ties common. */
export const GRIDS = {
  whole: { step: 1n, power: 0, origin: 0n },
  tenths: { step: 1n, power: -1, origin: 0n },
  far: { step: 1n, power: -1, origin: 10_000_000_000n },
  long: { step: 1_234_567_891_237n, power: -13, origin: 7n },
  tiny: { step: 3n, power: -200, origin: 0n },
  huge: { step: 7n, power: 30, origin: 0n },
  free: undefined,
};

const OUTLINES = [
  [
    [0, 0],
    [4, 0],
    [0, 3],
  ],
  [
    [0, 0],
    [2, 1],
    [1, 3],
  ],
  [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ],
  [
    [0, 0],
    [3, 0],
    [4, 1],
    [1, 1],
  ],
  [
    [-1, -2],
    [1, -2],
    [2, 0],
    [0, 2],
    [-2, 0],
  ],
];

/** Seeded random shapes. */
export class Dice {
  private state: number;
  private readonly grid;

  constructor(
    seed: number,
    grid?: keyof typeof GRIDS,
    private readonly spread = 4,
  ) {
    this.state = seed;
    this.grid = GRIDS[grid ?? this.pick(Object.keys(GRIDS))];
  }

  /** From 0 to 1, by a Weyl sequence and MurmurHash3's finalizer. */
  next() {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 4_294_967_296;
  }

  between(low: number, high: number) {
    return low + (high - low) * this.next();
  }

  whole(low: number, high: number) {
    return Math.floor(this.between(low, high + 1));
  }

  pick<T>(choices: readonly T[]) {
    return choices[this.whole(0, choices.length - 1)];
  }

  private steps(count: number, origin = 0n) {
    if (!this.grid) return count + this.between(0, 0.1);
    return Number(`${(BigInt(count) + origin) * this.grid.step}e${this.grid.power}`);
  }

  size(low = 0, high = 4) {
    return this.steps(this.whole(low, high));
  }

  at(x: number, y: number) {
    return xy(this.steps(x, this.grid?.origin), this.steps(y, this.grid?.origin));
  }

  point() {
    return this.at(this.whole(-this.spread, this.spread), this.whole(-this.spread, this.spread));
  }

  velocity() {
    return xy(this.size(-3, 3), this.size(-3, 3));
  }

  shape(type = this.pick(KINDS)) {
    const [x, y] = [this.whole(-this.spread, this.spread), this.whole(-this.spread, this.spread)];
    const near = () => this.at(x + this.whole(-3, 3), y + this.whole(-3, 3));
    const fields = {
      circle: () => ({ center: near(), radius: this.size() }),
      rect: () => {
        const sizes = { width: this.size(0, 6), height: this.size(0, 6) };
        return this.pick([
          { min: near(), max: near() },
          { center: near(), ...sizes },
          { ...near(), ...sizes },
        ]);
      },
      point: near,
      segment: () => ({ from: near(), to: near() }),
      capsule: () => ({ from: near(), to: near(), radius: this.size(0, 2) }),
      polygon: () => {
        const [flipX, flipY] = [this.pick([-1, 1]), this.pick([-1, 1])];
        const vertices = this.pick(OUTLINES).map(([dx, dy]) => this.at(x + flipX * dx, y + flipY * dy));
        return { vertices, radius: this.pick([0, 0, this.size(0, 2)]) };
      },
    };
    return { type, ...fields[type]() };
  }

  moving(type?: string) {
    return { ...this.shape(type), ...(this.next() < 0.8 && { velocity: this.velocity() }) };
  }
}

/** Runs a property on seeded dice. SEED and RUNS in the environment widen the search. */
export function forAllDice(runs: number, property: (dice: Dice) => void, grid?: keyof typeof GRIDS, spread?: number) {
  const options = {
    numRuns: runs * Number(process.env.RUNS ?? 1),
    seed: Number(process.env.SEED ?? 1),
    unbiased: true,
  };
  fc.assert(
    fc.property(fc.noShrink(fc.integer()), (seed) => {
      property(new Dice(seed, grid, spread));
    }),
    options,
  );
}

/** `make` is called as by `Array.from`, so the index is its second argument. */
export const many = (count: number, make) => Array.from({ length: count }, make);
