import { expect } from 'vitest';
import { sceneSlide } from '../../src/solver/index.js';
import { going, xy } from './shapes.js';

export const about = (x: number, y: number, digits = 9) => xy(expect.closeTo(x, digits), expect.closeTo(y, digits));

/** One mover's answer, for one unit of time. */
export const slide = (bodies, mover, vx = 0, vy = 0) =>
  sceneSlide({ bodies, movers: [{ ...mover, ...going(vx, vy) }], duration: 1 }).movers[0];
