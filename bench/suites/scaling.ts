// Ten times the bodies, rays and movers at the same density.
import { GCProfiler } from 'node:v8';
import { sceneOverlaps, sceneRaycast, sceneSlide, sceneSweep } from 'collision-service/solver';
import { LAYOUTS, type Layout, moversIn, raysIn } from '../support/layouts.js';
import { each, figure, heading, race, row, times } from '../support/measure.js';

const QUERIES: Record<string, (layout: Layout, count: number) => () => unknown> = {
  overlaps:
    ({ bodies }) =>
    () =>
      sceneOverlaps({ bodies }),
  sweep:
    ({ bodies }) =>
    () =>
      sceneSweep({ bodies, maxTime: 1 }),
  raycast: (layout, count) => {
    const request = { bodies: layout.bodies, rays: raysIn(layout, count / 10) };
    return () => sceneRaycast(request);
  },
  slide: (layout, count) => {
    const bodies = JSON.parse(JSON.stringify(layout.bodies, (key, value) => (key === 'velocity' ? undefined : value)));
    const request = { bodies, movers: moversIn(layout, count / 10), duration: 1 };
    return () => sceneSlide(request);
  },
};

/** All the bytes that a call allocates, which bounds its peak and doesn't depend on when the collector runs. */
function allocated(run: () => unknown): number {
  const used = (): number => {
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  globalThis.gc?.();
  const profiler = new GCProfiler();
  const before = used();
  profiler.start();
  run();
  const after = used();
  const freed = profiler
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    );
  return after - before + freed.reduce((sum, bytes) => sum + bytes, 0);
}

heading('layout', 'route', 'ms for 9,900', 'time for 99,000', 'memory for 99,000');
for (const [name, makeLayout] of Object.entries(LAYOUTS)) {
  const layouts = [9900, 99_000].map((count) => ({ count, layout: makeLayout(count) }));
  for (const [route, prepare] of Object.entries(QUERIES)) {
    const [small, large] = layouts.map(({ count, layout }) => prepare(layout, count));
    // Ten small calls against one large one, so that both pay their share of garbage collection.
    const ms = race({ small: each(Array(10).fill(null), () => void small()), large }, 7);
    row(
      name,
      route,
      figure(ms.small / 10),
      times((10 * ms.large) / ms.small),
      times(allocated(large) / allocated(small)),
    );
  }
}
