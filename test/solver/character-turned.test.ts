// A turned sole on a floor that is turned alike is parallel to it only to rounding.

import { expect, test } from 'vitest';
import { sceneSlide } from '../../src/solver/index.js';
import { Frame } from '../support/levels.js';

const ANGLES = Array.from({ length: 62 }, (_, index) => (index + 1) / 10);

test.each([1, -1])('a turned box that walks in direction %i falls from just where its heel leaves the ledge', (way) => {
  const [half, width, speed, fall, duration] = [1.37, 0.83, 3, 2, 1];
  const leaves = (half + width / 2) / speed;
  for (const angle of ANGLES) {
    const frame = new Frame(angle);
    const mover = { ...frame.box(-width / 2, 0, width, 1.6), velocity: frame.world(way * speed, -fall) };
    const [{ displacement }] = sceneSlide({
      bodies: [frame.box(-half, -1, 2 * half, 1)],
      movers: [{ ...mover, character: { up: frame.up } }],
      duration,
    }).movers;
    expect(frame.local(displacement), `turned by ${angle}`).toEqual({
      x: expect.closeTo(way * speed * duration, 8),
      y: expect.closeTo(-fall * (duration - leaves), 8),
    });
  }
});

test.each([30, -30])('a turned box covers all of %i units along one floor in one move', (distance) => {
  for (const angle of ANGLES) {
    const frame = new Frame(angle);
    const [{ displacement, ground }] = sceneSlide({
      bodies: [frame.box(-50, -1, 100, 1)],
      movers: [{ ...frame.figure('box'), velocity: frame.world(distance, -2), character: { up: frame.up } }],
      duration: 1,
    }).movers;
    expect({ ...frame.local(displacement), ground }, `turned by ${angle}`).toMatchObject({
      x: expect.closeTo(distance, 8),
      y: expect.closeTo(0, 8),
      ground: { body: 0 },
    });
  }
});
