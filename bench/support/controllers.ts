// Our characters and Rapier's, set up alike. Lengths are in metres, and y is up.
import type { ColliderDesc, KinematicCharacterController, World } from '@dimforge/rapier2d-compat';
import type { Character, Mover, Vector } from 'collision-service/solver';
import { RAPIER } from './rapier.js';

export const TICK = 1 / 60;
/** The speed that gravity adds in a tick. */
export const FALL = 20 * TICK;
export const HALF_HEIGHT = 0.9;
export const HALF_WIDTH = 0.3;
const STEP = 0.3;
export const MAX_SLOPE = Math.PI / 4;
const CHARACTER: Character = { up: { x: 0, y: 1 }, maxSlope: MAX_SLOPE, stepHeight: STEP, snapDistance: STEP };

export const BUILDS = ['box', 'capsule'] as const;
export type Build = (typeof BUILDS)[number];

export function moverAt(build: Build, { x, y }: Vector, velocity: Vector): Mover {
  if (build === 'box') {
    const [width, height] = [2 * HALF_WIDTH, 2 * HALF_HEIGHT];
    return { type: 'rect', x: x - HALF_WIDTH, y: y - HALF_HEIGHT, width, height, velocity, character: CHARACTER };
  }
  const half = HALF_HEIGHT - HALF_WIDTH;
  const [from, to] = [
    { x, y: y - half },
    { x, y: y + half },
  ];
  return { type: 'capsule', from, to, radius: HALF_WIDTH, velocity, character: CHARACTER };
}

export function colliderOf(build: Build): ColliderDesc {
  return build === 'box'
    ? RAPIER.ColliderDesc.cuboid(HALF_WIDTH, HALF_HEIGHT)
    : RAPIER.ColliderDesc.capsule(HALF_HEIGHT - HALF_WIDTH, HALF_WIDTH);
}

export interface Tuning {
  offset: number;
  nudge: number;
  /** The least room on top of a step. */
  tread: number;
  /** The part of gravity that is applied on the ground. */
  weight: number;
}

export const TUNINGS: Tuning[] = [0.01, 0.03].flatMap((offset) =>
  [1e-4, 1e-3, 1e-2].flatMap((nudge) =>
    [0.01, 0.1].flatMap((tread) => [0, 0.1, 1].map((weight) => ({ offset, nudge, tread, weight }))),
  ),
);

export function controllerIn(world: World, { offset, nudge, tread }: Tuning): KinematicCharacterController {
  const controller = world.createCharacterController(offset);
  controller.setNormalNudgeFactor(nudge);
  controller.setMaxSlopeClimbAngle(MAX_SLOPE);
  controller.setMinSlopeSlideAngle(MAX_SLOPE);
  controller.enableAutostep(STEP, tread, false);
  controller.enableSnapToGround(STEP);
  return controller;
}
