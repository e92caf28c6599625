import { expect, test } from 'vitest';
import { prepareMap, scenePaths } from '../../src/solver/index.js';
import { judgePaths } from '../oracle/judge-paths.js';
import { forAllDice } from '../support/dice.js';
import { along, Planner, rescaled } from '../support/plans.js';
import { box, circle, xy } from '../support/shapes.js';

function expectKept(plan) {
  const { conflicts } = scenePaths(plan);
  expect(judgePaths(plan, conflicts), JSON.stringify(plan)).toEqual([]);
  return conflicts.length;
}

test.each(['mover', 'still', 'outline'])('a mover and a random %s keep every promise', (kind) => {
  let found = 0;
  forAllDice(kind === 'outline' ? 100 : 200, (dice) => {
    const planner = new Planner(dice, 3);
    const bodies = [planner.mover(), planner[kind]()];
    found += expectKept({ bodies: dice.pick([bodies, bodies.toReversed()]), ...planner.settings() });
  });
  expect(found).toBeGreaterThan(50);
});

test('pairs go by list, mask and group, with moving and still bodies on either side', () => {
  forAllDice(20, (dice) => {
    const planner = new Planner(dice, 2);
    const list = () =>
      [planner.still(), planner.mover(), dice.pick([planner.mover(), planner.outline()])].map((body) => ({
        ...body,
        category: dice.pick([undefined, 2, 3]),
        mask: dice.pick([undefined, undefined, ~2]),
        group: dice.pick([undefined, 0, 7]),
      }));
    expectKept({
      bodies: list(),
      against: dice.pick([list(), list(), undefined]),
      mutual: false,
      ...planner.settings(),
    });
  });
});

test('the judge sees a conflict that is dropped, cut short, stretched or mismeasured', () => {
  const plan = { bodies: [circle(0, 0, 1, along([0, -5, 2.5], [10, 5, 2.5])), circle(0, 0, 1)], margin: 1 };
  const [conflict] = scenePaths(plan).conflicts;
  expect(judgePaths(plan, [conflict])).toEqual([]);
  expect(judgePaths(plan, [])).not.toEqual([]);
  for (const wrong of [{ exitTime: 6 }, { time: 3 }, { clearance: 0.501 }, { collides: true }, { point: xy(0, 0) }])
    expect(judgePaths(plan, [{ ...conflict, ...wrong }])).not.toEqual([]);
});

/** Conflicts agree but for the digits that the tolerance leaves open. */
function expectAlike(found, wanted, within) {
  const byPair = (conflicts) => conflicts.toSorted((p, q) => p.a - q.a || p.b - q.b);
  const verdicts = (conflicts) => byPair(conflicts).map(({ a, b, collides }) => [a, b, collides]);
  expect(verdicts(found)).toEqual(verdicts(wanted));
  const others = byPair(wanted);
  const errors = byPair(found).flatMap((conflict, k) =>
    ['time', 'exitTime', 'clearance'].map((field) => Math.abs(conflict[field] - others[k][field])),
  );
  expect(Math.max(0, ...errors)).toBeLessThan(within);
}

test.each([false, true])('a crowd, cut into windows, agrees with its pairs checked alone (against: %s)', (isSplit) => {
  forAllDice(2, (dice) => {
    const planner = new Planner(dice, 25);
    const all = Array.from({ length: 40 }, (_, k) =>
      k % 10 === 0 ? planner.outline() : k % 10 === 1 ? planner.still() : planner.mover(12),
    );
    const [bodies, against] = isSplit ? [all.slice(0, 20), all.slice(20)] : [all, undefined];
    const times = all.flatMap(({ path = [] }) => path.map(({ time }) => time));
    const clock = circle(0, 0, 1, { mask: 0, ...along([Math.min(...times), 0, 0], [Math.max(...times), 0, 0]) });
    const settings = { margin: 0.31, tolerance: 1e-8 };
    const alone = bodies.flatMap((p, a) =>
      (against ?? bodies).flatMap((q, b) =>
        isSplit || a < b
          ? scenePaths({ bodies: [p, q, clock], ...settings }).conflicts.map((found) => ({ ...found, a, b }))
          : [],
      ),
    );
    expect(alone.length).toBeGreaterThan(50);
    expectAlike(scenePaths({ bodies, against, mutual: false, ...settings }).conflicts, alone, 1e-5);
  });
});

test('a fleet on a map keeps its conflicts with itself, after those with the map', () => {
  const bodies = [0, 1].map((k) => circle(0, 0, 1, { id: `r${k}`, ...along([0, 10 * k, 0], [10, 10 - 10 * k, 0]) }));
  const map = prepareMap([box(20, 20, 1, 1), box(4.5, -1, 1, 2, { id: 'crate' })]);
  expect(scenePaths({ bodies, map }).conflicts).toMatchObject([
    { a: 0, b: 1, idB: 'crate', time: expect.closeTo(3.5, 4) },
    { a: 1, b: 1, idB: 'crate', time: expect.closeTo(3.5, 4) },
    { a: 0, b: 1, idB: 'r1', mutual: true, time: expect.closeTo(4, 4) },
  ]);
  expect(scenePaths({ bodies, map, mutual: false }).conflicts.map(({ idB }) => idB)).toEqual(['crate', 'crate']);
});

test.each([
  [1e-300, 1],
  [1e38, 1e-300],
  [1e-300, 1e38],
  [1, 1e-300],
])('lengths of %s and times of %s give the same conflicts', (length, time) => {
  forAllDice(40, (dice) => {
    const planner = new Planner(dice, 3);
    const plan = {
      bodies: [planner.mover(), planner.mover(), planner.still(), planner.outline()],
      margin: 0.31,
      tolerance: 1e-8,
    };
    const found = scenePaths(rescaled(plan, length, time)).conflicts;
    expect(JSON.parse(JSON.stringify(found))).toEqual(found);
    expectAlike(
      found.map((c) => ({ ...c, time: c.time / time, exitTime: c.exitTime / time, clearance: c.clearance / length })),
      scenePaths(plan).conflicts,
      1e-5,
    );
  });
});

test('map coordinates and clock times give the same conflicts', () => {
  const [east, north, epoch] = [500_000.1, 5_400_000.7, 1_700_000_000];
  forAllDice(100, (dice) => {
    const planner = new Planner(dice, 3);
    const [movers, [x, y]] = [[planner.mover(), planner.mover()], planner.place()];
    const far = movers.map((body) => ({
      ...body,
      path: body.path.map((w) => ({ ...w, time: w.time + epoch, x: w.x + east, y: w.y + north })),
    }));
    const found = scenePaths({ bodies: [...far, box(x + east, y + north, 2, 1)], margin: 0.31 }).conflicts;
    expectAlike(
      found.map((c) => ({ ...c, time: c.time - epoch, exitTime: c.exitTime - epoch })),
      scenePaths({ bodies: [...movers, box(x, y, 2, 1)], margin: 0.31 }).conflicts,
      2e-3,
    );
  });
});

test('a tolerance of 0 is as fine as rounding allows', () => {
  forAllDice(60, (dice) => {
    const planner = new Planner(dice, 3);
    expectKept({
      bodies: [planner.mover(), planner.mover(), planner.still()],
      margin: dice.pick([0, 0.31]),
      tolerance: 0,
    });
  });
});
