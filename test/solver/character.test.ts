import { describe, expect, test } from 'vitest';
import { sceneSlide } from '../../src/solver/index.js';
import { FIGURES, Frame } from '../support/levels.js';
import { box, shifted, thrown, xy } from '../support/shapes.js';
import { about, slide } from '../support/slide.js';

const FLAT = [
  [-20, 0],
  [20, 0],
];
const ledge = (height: number) => [
  [-20, 0],
  [1, 0],
  [1, height],
  [20, height],
];
const ramp = (slope: number) => [
  [-20, -20 * slope],
  [20, 20 * slope],
];

test.each([
  [{}, 'up'],
  [{ up: xy(0, 0) }, 'up'],
  [{ up: xy(0, 1), maxSlope: 45 }, 'maxSlope'],
  [{ up: xy(0, 1), stepHeight: -1 }, 'stepHeight'],
  [{ up: xy(0, 1), snapDistance: -1 }, 'snapDistance'],
])('the character %j is refused for its %s', (character, field) => {
  expect(thrown(() => slide([], box(0, 0, 1, 1, { character }))).message).toContain(field);
});

test('only a character is told its ground', () => {
  const bodies = [box(-5, -1, 10, 1, { id: 'floor' })];
  expect(slide(bodies, box(0, 0, 1, 1), 1, -1)).not.toHaveProperty('ground');
  expect(slide(bodies, box(0, 0, 1, 1, { character: { up: xy(0, 7) } }), 1, -1).ground).toEqual({
    body: 0,
    id: 'floor',
    point: about(1.5, 0),
    surfaceNormal: xy(0, 1),
    velocity: xy(0, 0),
  });
});

describe.each(FIGURES.flatMap((kind) => [0, Math.PI, 0.7, -2.1].map((angle) => [kind, angle])))(
  'a %s, turned by %d,',
  (kind, angle) => {
    const frame = new Frame(angle);
    const moving = (x: number, y: number) => ({ velocity: frame.world(x, y) });
    /** The answer, as drawn. */
    const walk = (bodies, [vx, vy], character = {}, [x, y] = [0, 0]) => {
      const mover = {
        ...shifted(frame.figure(kind), frame.world(x, y)),
        ...moving(vx, vy),
        character: { up: frame.up, ...character },
      };
      const [answer] = sceneSlide({ bodies, movers: [mover], duration: 1 }).movers;
      return { ...answer, displacement: frame.local(answer.displacement), velocity: frame.local(answer.velocity) };
    };
    /** Where it rests on a ramp. */
    const onRamp = (slope: number) => [0, 0.4 * (kind === 'box' ? Math.abs(slope) : Math.hypot(1, slope) - 1)];
    const onGround = (x: number, y: number, speed = x) => ({
      displacement: about(x, y, 7),
      velocity: about(speed, 0, 7),
      ground: { point: expect.anything() },
    });

    describe.each(['polygons', 'chain', 'region', ...(angle === 0 ? ['tiles'] : [])])('on %s,', (make) => {
      const ground = (profile, more = {}) => frame.ground(make, profile).map((body) => ({ ...body, ...more }));

      test('has the ground that it ends on, within its slop', () => {
        expect(walk(ground(FLAT), [1, -5], {}, [0, 2])).toMatchObject(onGround(1, -2));
        expect(walk(ground(FLAT), [1, 0], {}, [0, 0.007])).toMatchObject(onGround(1, -0.007));
        expect(walk(ground(FLAT), [1, 0], { snapDistance: 0 }, [0, 0.007])).toMatchObject(onGround(1, 0));
        expect(walk(ground(FLAT), [1, 0], {}, [0, 0.009]).ground).toBeNull();
        expect(walk(ground(FLAT), [0, 0.001])).toMatchObject({ ground: null, velocity: about(0, 0.001) });
        expect(walk(ground(ledge(-9)), [3, -1])).toMatchObject({ ground: null, velocity: about(3, -1) });
      });

      test('finds no ground on a wall', () => {
        expect(walk(ground(ledge(9)), [1, -1], { stepHeight: 0.25 }, [0.6, 3])).toMatchObject({
          displacement: about(0, -1),
          velocity: about(0, -1),
          ground: null,
        });
      });

      test('climbs a step of up to stepHeight, at no loss of speed', () => {
        for (const height of [0.25, 0.5, 1]) {
          expect(walk(ground(ledge(height)), [3, -1], { stepHeight: height })).toMatchObject(onGround(3, height));
          expect(walk(ground(ledge(height)), [3, -1], { stepHeight: height - 0.01 }).displacement.x).toBeLessThan(0.7);
        }
      });

      test('keeps its speed at a step that it meets just at the end', () => {
        expect(walk(ground(ledge(0.5)), [0.6, -1], { stepHeight: 0.5 })).toMatchObject(onGround(0.6, 0));
      });

      test('climbs only with room, from a floor, and not in a jump', () => {
        const height = kind === 'circle' ? 0.8 : 1.6;
        const under = (gap: number) => [...ground(ledge(0.5)), frame.box(-9, 0.5 + height + gap, 18, 1)];
        expect(walk(under(0), [3, -1], { stepHeight: 1 })).toMatchObject(onGround(3, 0.5));
        expect(walk(under(-0.05), [3, -1], { stepHeight: 1 }).displacement.x).toBeLessThan(1);
        expect(walk(ground(ledge(1)), [3, 0.01], { stepHeight: 1 }).displacement).toEqual(about(0.6, 0.01));
        expect(walk(ground(ledge(1)), [3, 0], { stepHeight: 1 }, [0, 0.1]).displacement).toEqual(about(0.6, 0));
      });

      test('snaps down by up to snapDistance, unless it jumps or starts in the air', () => {
        const bodies = ground(ledge(-0.5));
        expect(walk(bodies, [3, 0], { snapDistance: 0.5 })).toMatchObject(onGround(3, -0.5));
        expect(walk(bodies, [3, 0], { snapDistance: 0.49 }).ground).toBeNull();
        expect(walk(bodies, [3, 0.1], { snapDistance: 1 }).ground).toBeNull();
        expect(walk(bodies, [3, 0], { snapDistance: 1 }, [0, 0.1]).ground).toBeNull();
      });

      test('rides a floor, up a step and through a jump', () => {
        for (const [x, y] of [
          [2, 0],
          [0, 3],
          [-1, -4],
        ]) {
          const bodies = ground(ledge(0.5), moving(x, y));
          expect(walk(bodies, [0, -1])).toMatchObject({ ...onGround(x, y, 0), ground: moving(x, y) });
          expect(walk(bodies, [3, -1], { stepHeight: 0.5 })).toMatchObject(onGround(3 + x, 0.5 + y, 3));
          expect(walk(bodies, [0, 2])).toMatchObject({
            displacement: about(x, y + 2),
            velocity: about(x, y + 2),
            ground: null,
          });
        }
      });

      test('stays on a lift while it creeps against a step', () => {
        for (const speed of [0, 1e-15, 1e-13, 1e-11])
          expect(
            walk(ground(ledge(0.5), moving(1, 2)), [speed, -1], { stepHeight: 0.5 }, [0.6, 0]).displacement,
          ).toEqual(about(1, 2, 3));
      });

      if (kind !== 'box')
        test('stands on an edge, facing as its floor does, if it can step', () => {
          const edge = [0.68, 0.5 - 0.4 + 0.24];
          for (const [x, y] of [
            [0, 0],
            [0, 2],
            [1.5, -1],
          ]) {
            const answer = walk(ground(ledge(0.5), moving(x, y)), [0, -1], { stepHeight: 0.1 }, edge);
            expect(answer).toMatchObject({
              ...onGround(x, y, 0),
              ground: { surfaceNormal: about(frame.up.x, frame.up.y) },
            });
          }
          expect(walk(ground(ledge(0.5)), [0, -1], {}, edge).displacement.y).toBeLessThan(-0.3);
        });

      if (make === 'tiles') return;

      test('rests on a slope of up to maxSlope, and keeps its speed across on it', () => {
        for (const slope of [0.3, 1, -1])
          for (const speed of [0, 2, -2])
            expect(walk(ground(ramp(slope)), [speed, -9], {}, onRamp(slope))).toMatchObject(
              onGround(speed, speed * slope),
            );
      });

      test('slides down a steeper one, and is never lifted by it', () => {
        for (const [slope, character] of [
          [1.01, {}],
          [0.5, { maxSlope: 0.4 }],
        ]) {
          const bodies = ground(ramp(slope));
          expect(walk(bodies, [5, 0], character, onRamp(slope))).toMatchObject({
            displacement: about(0, 0),
            ground: null,
          });
          const { displacement, velocity } = walk(bodies, [5, -1], character, onRamp(slope));
          expect(displacement.y).toBeLessThan(-0.1);
          expect(displacement.y).toBeCloseTo(slope * displacement.x, 7);
          expect(velocity.y).toBeCloseTo(-1, 9);
        }
      });

      test('is not launched by a crest', () => {
        const bodies = ground([
          [-20, 0],
          [1, 0],
          [2, 1],
          [20, 1],
        ]);
        expect(walk(bodies, [6, 0])).toMatchObject({
          displacement: about(6, 1, 2),
          velocity: about(6, 0),
          ground: { point: expect.anything() },
        });
      });

      test('stands, facing up, when wedged between steep slopes', () => {
        const answer = walk(
          ground([
            [-3, 9],
            [0, 0],
            [3, 9],
          ]),
          [0, -9],
          {},
          [0, 4],
        );
        expect(answer).toMatchObject({
          velocity: about(0, 0),
          ground: { body: 0, surfaceNormal: about(frame.up.x, frame.up.y) },
        });
      });
    });

    test('loses a jump to a ceiling, and is crushed by one that comes down', () => {
      const floor = frame.box(-9, -1, 18, 1);
      expect(walk([floor, frame.box(-9, 2, 18, 1)], [1, 5])).toMatchObject({ velocity: about(1, 0), ground: null });
      const crushed = walk([floor, frame.box(-9, 2, 18, 1, moving(0, -2))], [1, -1], { stepHeight: 0.5 });
      expect(crushed).toMatchObject({ crushed: true, velocity: about(0, 0), ground: null });
    });

    test('rides the fastest rising of two floors, then the one nearest its middle', () => {
      const floors = (seam: number, left, right) => [
        frame.box(seam - 5, -1, 5, 1, left),
        frame.box(seam, -1, 5, 1, right),
      ];
      expect(walk(floors(0.02, {}, moving(0, 0.001)), [0, -1]).ground.body).toBe(1);
      expect(walk(floors(0.02, {}, {}), [0, -1]).ground.body).toBe(0);
      expect(walk(floors(-0.02, {}, {}), [0, -1]).ground.body).toBe(1);
    });

    test('answers a velocity relative to the floor that it lands on', () => {
      expect(walk([frame.box(-9, -1, 18, 1, moving(2, 0))], [3, -4], {}, [0, 1])).toMatchObject(onGround(3, -1, 1));
    });

    test('crosses the seams of platforms, and jumps up through one', () => {
      const row = Array.from({ length: 8 }, (_, index) => frame.box(index - 1, -0.2, 1, 0.2, { oneWay: frame.up }));
      expect(walk(row, [5, -3], { stepHeight: 0.3 })).toMatchObject(onGround(5, 0));
      expect(walk(row, [2, 3], { stepHeight: 0.3 }, [0, -2])).toMatchObject({
        displacement: about(2, 3),
        ground: null,
      });
    });

    test('goes the whole of a very long move', () => {
      expect(walk([frame.box(-1e6, -1, 2e6, 1)], [9e5, -10], { stepHeight: 0.3 }).displacement).toEqual(
        about(9e5, 0, 3),
      );
      const stairs = [
        [-2, 0],
        ...Array.from({ length: 200 }, (_, index) => [
          [index + 1, index / 4],
          [index + 1, (index + 1) / 4],
        ]).flat(),
        [400, 50],
      ];
      expect(walk(frame.ground('chain', stairs), [350, -10], { stepHeight: 0.25 })).toMatchObject(onGround(350, 50));
    });
  },
);
