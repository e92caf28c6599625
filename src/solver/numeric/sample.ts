const SAMPLES = 63;

/** Up to `SAMPLES` of `count` values, at evenly spaced indexes. */
export function sample<Value>(count: number, valueAt: (index: number) => Value): Value[] {
  const taken = Math.min(count, SAMPLES);
  return Array.from({ length: taken }, (_, rank) => valueAt(Math.floor((rank * count) / taken)));
}

export function roughMedian(count: number, valueAt: (index: number) => number): number {
  const values = Float64Array.from(sample(count, valueAt)).sort();
  return values[values.length >> 1] ?? 0;
}
