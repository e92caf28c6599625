// Levels for slide. They are drawn with y up, then turned, so that one drawing serves any `up`.

import { sceneSlide } from '../../src/solver/index.js';
import type { Dice } from './dice.js';
import { shifted, xy } from './shapes.js';

export const TICK = 1 / 60;

/** How a game keeps a position between ticks. */
export const STORES = {
  doubles: (value: number) => value,
  float32: Math.fround,
  '3 decimals': (value: number) => Math.round(value * 1000) / 1000,
};

export class Frame {
  readonly up;
  readonly right;

  constructor(readonly angle = 0) {
    const tidy = (value: number) => (Math.abs(value) < 1e-12 ? 0 : value);
    this.right = xy(tidy(Math.cos(angle)), tidy(Math.sin(angle)));
    this.up = xy(0 - this.right.y, this.right.x);
  }

  world(x: number, y: number) {
    return xy(x * this.right.x + y * this.up.x, x * this.right.y + y * this.up.y);
  }

  local({ x, y }) {
    return xy(x * this.right.x + y * this.right.y, x * this.up.x + y * this.up.y);
  }

  points(corners: number[][]) {
    return corners.map(([x, y]) => this.world(x, y));
  }

  box(x: number, y: number, width: number, height: number, more = {}) {
    return {
      type: 'rect',
      center: this.world(x + width / 2, y + height / 2),
      width,
      height,
      angle: this.angle,
      ...more,
    };
  }

  /** 0.8 wide, with the middle of its sole at the origin. */
  figure(kind: string) {
    if (kind === 'box') return this.box(-0.4, 0, 0.8, 1.6);
    if (kind === 'circle') return { type: 'circle', center: this.world(0, 0.4), radius: 0.4 };
    return { type: 'capsule', from: this.world(0, 0.4), to: this.world(0, 1.2), radius: 0.4 };
  }

  /** The solid under a profile that runs from left to right. Tiles, of a quarter unit, need a frame that is not turned. */
  ground(make: string, profile: number[][]) {
    const bottom = Math.min(...profile.map(([, y]) => y)) - 1;
    const closed = (top: number[][]) => this.points([...top, [top.at(-1)[0], bottom], [top[0][0], bottom]]);
    if (make === 'chain') return [{ type: 'chain', vertices: this.points(profile) }];
    if (make === 'region') return [{ type: 'region', rings: [closed(profile)] }];
    if (make === 'polygons')
      return sidesOf(profile)
        .filter(([from, to]) => to[0] > from[0])
        .map((side) => ({ type: 'polygon', vertices: closed(side) }));
    const [left, right, top] = [profile[0][0], profile.at(-1)[0], Math.max(...profile.map(([, y]) => y))];
    const rows = Array.from({ length: 4 * (top - bottom) }, (_, row) =>
      Array.from({ length: 4 * (right - left) }, (_, column) =>
        bottom + (row + 0.5) / 4 < heightAt(profile, left + (column + 0.5) / 4) ? '#' : '.',
      ).join(''),
    );
    return [{ type: 'tiles', x: left, y: bottom, tileWidth: 0.25, tileHeight: 0.25, rows, solid: '#' }];
  }
}

export const FIGURES = ['box', 'circle', 'capsule'];
export const MAKES = ['polygons', 'chain', 'region', 'tiles'];

export const sidesOf = (profile: number[][]) => profile.slice(1).map((to, index) => [profile[index], to]);

export function heightAt(profile: number[][], x: number) {
  const [from, to] = sidesOf(profile).find(([from, to]) => from[0] <= x && x < to[0]);
  return from[1] + ((to[1] - from[1]) * (x - from[0])) / (to[0] - from[0]);
}

export function anyFrame(dice: Dice, make: string) {
  return new Frame(
    make === 'tiles' ? 0 : dice.pick([0, Math.PI, Math.PI / 2, dice.between(-3, 3), dice.between(-3, 3)]),
  );
}

/** Flats, stairs of 0.25 and slopes of up to 45°, up and down, from (−2, 0). */
export function hills(dice: Dice, length: number, slopes: boolean) {
  let [x, y] = [1, 0];
  const profile = [[-2, 0]];
  const go = (dx: number, dy: number) => {
    [x, y] = [x + dx, y + dy];
    profile.push([x, y]);
  };
  go(0, 0);
  while (x < length) {
    const sign = dice.pick([-1, 1]);
    if (slopes && dice.next() < 0.5)
      for (let count = dice.whole(1, 3); count > 0; count--)
        go(1, dice.pick([1, -1, dice.between(-1, 1), dice.between(-1, 1)]));
    else
      for (let count = dice.whole(1, 4), tread = dice.pick([0.5, 0.75]); count > 0; count--) {
        go(0, sign / 4);
        go(tread, 0);
      }
    go(dice.pick([1, 1.5]), 0);
  }
  go(3, 0);
  return profile;
}

/** A mover whose answers are fed back, tick after tick. */
export class Player {
  at;
  /** Along `up`. */
  rise = 0;
  last;
  request;

  constructor(
    readonly frame: Frame,
    readonly figure,
    readonly character,
    readonly store = STORES.doubles,
    start = xy(0, 0),
  ) {
    this.keep(frame.world(start.x, start.y));
  }

  get local() {
    return this.frame.local(this.at);
  }

  get shape() {
    return shifted(this.figure, this.at);
  }

  private keep({ x, y }) {
    this.at = xy(this.store(x), this.store(y));
  }

  tick(bodies, speed: number, duration = TICK) {
    const { frame } = this;
    const character = this.character && { up: frame.up, ...this.character };
    const mover = { ...this.shape, character, velocity: frame.world(speed, this.rise - 30 * duration) };
    this.request = { bodies, movers: [mover], duration };
    [this.last] = sceneSlide(this.request).movers;
    this.keep(shifted(this.at, this.last.displacement));
    this.rise = frame.local(this.last.velocity).y;
    return this.last;
  }
}

/** Where moving bodies are a tick later. */
export function advanced(bodies, duration = TICK) {
  return bodies.map((body) => {
    if (!body.velocity) return body;
    const by = xy(body.velocity.x * duration, body.velocity.y * duration);
    return body.rings
      ? { ...body, rings: body.rings.map((ring) => ring.map((v) => shifted(v, by))) }
      : shifted(body, by);
  });
}

/** How deep an upright figure, with its sole at that point, is in a convex outline. Negative if they are apart. */
export function depthOf(kind: string, { x, y }, outline: number[][]) {
  const [core, radius] = {
    box: [
      [
        [-0.4, 0],
        [0.4, 0],
        [0.4, 1.6],
        [-0.4, 1.6],
      ],
      0,
    ],
    circle: [[[0, 0.4]], 0.4],
    capsule: [
      [
        [0, 0.4],
        [0, 1.2],
      ],
      0.4,
    ],
  }[kind];
  const gaps = outline.flatMap((p) => core.map((q) => [p[0] - q[0] - x, p[1] - q[1] - y]));
  const normals = sidesOf([...outline, outline[0]]).map(([p, q]) => [q[1] - p[1], p[0] - q[0]]);
  const overlaps = [[1, 0], [0, 1], ...normals, ...gaps]
    .filter(([dx, dy]) => dx !== 0 || dy !== 0)
    .map(([dx, dy]) => {
      const heights = gaps.map((gap) => (gap[0] * dx + gap[1] * dy) / Math.hypot(dx, dy));
      return Math.min(Math.max(...heights), -Math.min(...heights));
    });
  return Math.min(...overlaps) + radius;
}
