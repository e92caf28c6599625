// Two ways to ask one question get one answer.
import { expect, test } from 'vitest';
import {
  containShapes,
  overlapShapes,
  sceneContain,
  sceneOverlaps,
  sceneRaycast,
  sceneSimulate,
  sceneSweep,
  sweepShapes,
} from '../../src/solver/index.js';
import { Reference, tileRings } from '../oracle/outlines.js';
import { Dice, forAllDice } from '../support/dice.js';
import { room, someOutline, somePair, someRegion, someShape, someTiles, square } from '../support/outlines.js';
import { circle, xy } from '../support/shapes.js';

const someRay = (dice: Dice) => ({
  origin: dice.point(),
  direction: xy(dice.size(1, 3) * dice.pick([-1, 1]), dice.size(-2, 2)),
});

/** What a probe, a velocity and a ray find of two forms of one shape. */
function expectAlike(dice: Dice, first, second) {
  const a = { ...someShape(dice), velocity: dice.velocity() };
  const rays = [someRay(dice)];
  const [found, wanted] = [first, second].map((b) => {
    const overlap = overlapShapes({ a, b });
    const { status, contact, nextBlocking } = sweepShapes({ a, b });
    const held = containShapes({ shape: a, container: b });
    const [hit] = sceneRaycast({ bodies: [b], rays }).rays[0].hits;
    return {
      verdicts: [overlap.status, status, status !== 'overlapping' && contact?.blocking, held.status, hit?.inside],
      lengths: [overlap.approximate ? null : overlap.separation, held.clearance, hit?.distance],
      times: [contact?.time, contact?.exitTime, nextBlocking?.time],
      normal: [hit?.surfaceNormal.x, hit?.surfaceNormal.y],
    };
  });
  const why = JSON.stringify({ a, first, second, rays, found, wanted });
  const expectClose = (key: string, tolerance: (value: number) => number) => {
    for (const [index, value] of wanted[key].entries())
      if (value == null) expect(found[key][index], why).toBe(value);
      else expect(Math.abs(found[key][index] - value), why).toBeLessThanOrEqual(tolerance(value));
  };
  expect(found.verdicts, why).toEqual(wanted.verdicts);
  expectClose('lengths', () => 2e-9 * new Reference(a, first).scale);
  expectClose('times', (time) => 2e-9 * time);
  expectClose('normal', () => 2e-9);
}

test('a convex region agrees with that polygon', () => {
  forAllDice(200, (dice) => {
    const { vertices } = dice.shape('polygon');
    expectAlike(dice, { type: 'region', rings: [vertices] }, { type: 'polygon', vertices });
  });
});

test('tiles agree with their region', () => {
  forAllDice(100, (dice) => {
    const tiles = someTiles(dice);
    expectAlike(dice, tiles, { type: 'region', rings: tileRings(tiles) });
  });
});

test.each(['whole', 'tenths', 'far', 'long', 'tiny', 'huge'] as const)(
  "a ring's start, winding and extra vertices change nothing: %s",
  (grid) => {
    const property = (dice: Dice) => {
      const { rings } = someRegion(new Dice(dice.whole(0, 1e9), 'whole'));
      const placed = (ring) => ring.map(({ x, y }) => dice.at(x, y));
      const doubled = rings.map((ring) => ring.map(({ x, y }) => xy(2 * x, 2 * y)));
      const redrawn = doubled.map((ring) => {
        const longer = ring.flatMap((at, index) => {
          const next = ring[(index + 1) % ring.length];
          const middle = xy((at.x + next.x) / 2, (at.y + next.y) / 2);
          return dice.pick([[at], [at, at], [at, middle], [at, next, middle], [at, xy(at.x + 3, at.y - 2), at]]);
        });
        const start = dice.whole(0, longer.length - 1);
        const turned = [...longer.slice(start), ...longer.slice(0, start)];
        return dice.pick([turned, turned.toReversed(), [...turned, turned[0]]]);
      });
      const inverted = dice.next() < 0.3;
      const forms = [redrawn.toReversed(), doubled].map((all) => ({
        type: 'region',
        rings: all.map(placed),
        inverted,
      }));
      expectAlike(dice, forms[0], forms[1]);
    };
    forAllDice(15, property, grid);
  },
);

test('the depth of an overlap is the same in any unit', () => {
  forAllDice(200, (dice) => {
    const seed = dice.whole(0, 1e9);
    const grid = dice.pick(['tenths', 'long', 'tiny', 'huge'] as const);
    const [plain, scaled] = (['whole', grid] as const).map((name) => overlapShapes(somePair(new Dice(seed, name))));
    const why = JSON.stringify(somePair(new Dice(seed, grid)));
    expect([scaled.status, scaled.approximate], why).toEqual([plain.status, plain.approximate]);
    if (!plain.approximate)
      expect(scaled.separation / new Dice(0, grid).size(1, 1), why).toBeCloseTo(plain.separation, 7);
  });
});

const members = (dice: Dice, count: number, make: () => object) =>
  Array.from({ length: count }, () => ({ ...make(), group: dice.pick([0, 0, 0, 1, -7]) }));
const mayMeet = (a, b) => (a.group === 0 || a.group !== b.group) && !(a.inverted && b.inverted);

function eachPair(first, second, answer) {
  return first.flatMap((p, a) =>
    (second ?? first).flatMap((q, b) => {
      const found = (second || a < b) && mayMeet(p, q) && answer(p, q);
      return found ? [{ a, b, ...found }] : [];
    }),
  );
}

function someScene(dice: Dice, velocity: () => object) {
  const make = () => ({ ...(dice.next() < 0.4 ? someOutline(dice) : dice.shape()), velocity: velocity() });
  return { bodies: members(dice, 6, make), against: dice.next() < 0.3 ? members(dice, 3, make) : undefined };
}

test('/scene/overlaps agrees with pairs, at any margin', () => {
  const property = (dice: Dice) => {
    const { bodies, against } = someScene(dice, () => xy(0, 0));
    // No separation on the lattice is this near a margin, so rounding decides nothing.
    const margin = dice.size(-3, 3) * 1.0137;
    const pairs = eachPair(bodies, against, (a, b) => {
      const overlap = overlapShapes({ a, b });
      return (overlap.approximate || overlap.separation <= margin) && overlap;
    });
    expect(sceneOverlaps({ bodies, against, margin }).pairs).toEqual(pairs);
  };
  forAllDice(40, property, undefined, 7);
});

test('/scene/sweep agrees with pairs, in slanted traffic too', () => {
  const property = (dice: Dice) => {
    const lane = () => [dice.size(-30, 30)].map((speed) => xy(speed, speed))[0];
    const { bodies, against } = someScene(dice, dice.pick([lane, () => dice.velocity()]));
    const limits = { maxTime: dice.pick([0, 1, 4, 1e40]), margin: dice.pick([0, 0, dice.size(0, 2)]) };
    const pairs = eachPair(bodies, against, (a, b) => {
      const sweep = sweepShapes({ a, b, ...limits });
      return sweep.status !== 'miss' && sweep;
    });
    expect(sceneSweep({ bodies, against, ...limits }).pairs).toEqual(
      pairs.sort((p, q) => p.contact.time - q.contact.time),
    );
  };
  forAllDice(40, property, undefined, 9);
});

test('/scene/sweep finds outlines in a crowd that drives on a slant', () => {
  const property = (dice: Dice) => {
    const bodies = members(dice, 90, () => {
      const shape = dice.next() < 0.2 ? someOutline(dice, false) : dice.shape();
      return { ...shape, velocity: [dice.size(-300, 300)].map((speed) => xy(speed, -speed))[0] };
    });
    bodies.push({ ...room(square(-40, 40)), group: 0 });
    const met = eachPair(bodies, undefined, (a, b) => sweepShapes({ a, b, maxTime: 5 }).status !== 'miss' && {});
    const found = sceneSweep({ bodies, maxTime: 5 }).pairs.map(({ a, b }) => ({ a, b }));
    expect(found.sort((p, q) => p.a - q.a || p.b - q.b)).toEqual(met);
  };
  forAllDice(1, property, 'tenths', 300);
});

test('/scene/contain agrees with pairs', () => {
  forAllDice(50, (dice) => {
    const bodies = members(dice, 5, () => someShape(dice));
    const containers = members(dice, 3, () =>
      dice.pick([someTiles(dice), { ...someRegion(dice), inverted: dice.next() < 0.4 }, circle(0, 0, dice.size(1, 9))]),
    );
    const pairs = eachPair(bodies, containers, (shape, container) => {
      const held = containShapes({ shape, container });
      return held.status !== 'outside' && held;
    });
    expect(sceneContain({ bodies, containers }).pairs).toEqual(pairs);
  });
});

test('a ray hits each body once, as it would alone, and passes its own group', () => {
  forAllDice(80, (dice) => {
    const bodies = members(dice, 5, () => someOutline(dice));
    const [ray] = members(dice, 1, () => ({ ...someRay(dice), maxHits: 9 }));
    const hitsOn = (some, group: number) => sceneRaycast({ bodies: some, rays: [{ ...ray, group }] }).rays[0].hits;
    const alone = bodies.flatMap((shape, body) =>
      mayMeet(ray, shape) ? hitsOn([shape], 0).map((hit) => ({ body, point: hit.point })) : [],
    );
    const hits = hitsOn(bodies, ray.group);
    expect(hits.toSorted((p, q) => p.body - q.body)).toMatchObject(alone);
    expect(hits.map(({ distance }) => distance)).toEqual(hits.map(({ distance }) => distance).sort((p, q) => p - q));
  });
});

test('balls stay in a room, and keep their energy', () => {
  let collisions = 0;
  forAllDice(60, (dice) => {
    const floor = dice.pick([someRegion, someRegion, someTiles])(dice);
    const rings = floor.rings ?? tileRings(floor);
    const radius = dice.size(1, 1) * 0.3;
    const bodies = Array.from({ length: 12 }, () => ({ type: 'circle', center: dice.point(), radius }))
      .filter((ball) => containShapes({ shape: ball, container: floor }).contained)
      .slice(0, 3)
      .map((ball) => ({ ...ball, velocity: dice.velocity() }));
    const walls = [{ type: 'region', rings, inverted: true }];
    const after = sceneSimulate({ bodies, walls, duration: 20, maxCollisions: 300 });
    collisions += after.collisions;
    for (const ball of after.bodies)
      expect(containShapes({ shape: { ...ball, radius: 0.999 * radius }, container: floor }).status).toBe('inside');
    const energy = (balls) =>
      balls.reduce((sum, { velocity: { x, y } }) => sum + (x / radius) ** 2 + (y / radius) ** 2, 0);
    expect(energy(after.bodies)).toBeCloseTo(energy(bodies), 6);
  });
  expect(collisions).toBeGreaterThan(1000);
});
