export function median(values: readonly number[]): number {
  return values.toSorted((p, q) => p - q)[values.length >> 1];
}

/** Milliseconds over all threads, the collector's included. For runs long enough to be interrupted by other processes. */
export function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Median milliseconds of each side. The sides take turns, so that a noisy moment hits them alike. */
export function race<Name extends string>(
  sides: Record<Name, () => unknown>,
  rounds: number = 31,
  clock: () => number = () => performance.now(),
): Record<Name, number> {
  const entries = Object.entries<() => unknown>(sides);
  const times = entries.map((): number[] => []);
  const warmUp = Math.ceil(rounds / 3);
  for (let round = -warmUp; round < rounds; round++) {
    entries.forEach(([, run], side) => {
      const started = clock();
      run();
      if (round >= 0) times[side].push(clock() - started);
    });
  }
  return Object.fromEntries(entries.map(([name], side) => [name, median(times[side])])) as Record<Name, number>;
}

/** Answers are kept for a while, or the compiler would skip building them. */
const kept: unknown[] = new Array(64).fill(null);

export function each<Input>(inputs: readonly Input[], solve: (input: Input) => unknown): () => void {
  return () => {
    for (let index = 0; index < inputs.length; index++) kept[index & 63] = solve(inputs[index]);
  };
}

export function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString('en-US', { maximumFractionDigits: 20 });
}

export function nanoseconds(ms: number, count: number): string {
  return `${figure((ms * 1e6) / count)} ns`;
}

export function times(ratio: number): string {
  return `${ratio.toFixed(2)} ×`;
}

/** Prints a row of a Markdown table. */
export function row(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function heading(...cells: string[]): void {
  console.log();
  row(...cells);
  row(...cells.map(() => '---'));
}
