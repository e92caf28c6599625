// Ten times the bodies, rays and movers at the same density.
import { sceneOverlaps, sceneRaycast, sceneSlide, sceneSweep } from 'collision-service/solver';
import { LAYOUTS, type Layout, moversIn, raysIn } from '../support/layouts.js';
import { memoryFor } from '../support/load.js';
import { each, figure, heading, race, row, times } from '../support/measure.js';

interface Query {
  request: (layout: Layout, count: number) => object;
  /** `never` lets one table hold functions of different requests. */
  solve: (request: never) => unknown;
}

const QUERIES: Record<string, Query> = {
  overlaps: { solve: sceneOverlaps, request: ({ bodies }) => ({ bodies }) },
  sweep: { solve: sceneSweep, request: ({ bodies }) => ({ bodies, maxTime: 1 }) },
  raycast: {
    solve: sceneRaycast,
    request: (layout, count) => ({ bodies: layout.bodies, rays: raysIn(layout, count / 10) }),
  },
  slide: {
    solve: sceneSlide,
    request: (layout, count) => ({
      bodies: JSON.parse(JSON.stringify(layout.bodies, (key, value) => (key === 'velocity' ? undefined : value))),
      movers: moversIn(layout, count / 10),
      duration: 1,
    }),
  },
};

heading('layout', 'route', 'ms for 9,900', 'time for 99,000', 'memory for 99,000');
for (const [name, makeLayout] of Object.entries(LAYOUTS)) {
  const layouts = [9900, 99_000].map((count) => ({ count, layout: makeLayout(count) }));
  for (const [route, { request, solve }] of Object.entries(QUERIES)) {
    const [small, large] = layouts.map(({ count, layout }) => request(layout, count) as never);
    // Ten small calls against one large one, so that both pay their share of garbage collection.
    const ms = race({ small: each(Array(10).fill(small), () => void solve(small)), large: () => solve(large) }, 7);
    const memory = (await memoryFor(`/scene/${route}`, large)) / (await memoryFor(`/scene/${route}`, small));
    row(name, route, figure(ms.small / 10), times((10 * ms.large) / ms.small), times(memory));
  }
}
