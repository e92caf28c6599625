import type { ColliderDesc, RigidBody } from '@dimforge/rapier2d-compat';
import {
  type Ball,
  type Body,
  type SimulateRequest,
  type Simulation,
  sceneSimulate,
  type Vector,
} from 'collision-service/solver';
import { energyOf, GAS_RADIUS, type Gas, gas } from '../support/gas.js';
import { memoryFor } from '../support/load.js';
import { each, figure, heading, median, nanoseconds, processorTime, race, row, times } from '../support/measure.js';
import { many, uniform } from '../support/random.js';
import { RAPIER } from '../support/rapier.js';

type Scene = Pick<SimulateRequest, 'bodies' | 'walls'>;

function withBigBall(count: number): Scene {
  const { bodies, walls, side } = gas(count, 0.2);
  const big: Ball = { type: 'circle', center: { x: side / 2, y: side / 2 }, radius: side / 5, mass: 100 };
  const isClear = ({ center }: Ball): boolean =>
    Math.hypot(center.x - side / 2, center.y - side / 2) > big.radius + GAS_RADIUS;
  return { bodies: [big, ...bodies.filter(isClear)], walls };
}

function pinball(count: number): Scene {
  const { bodies, walls } = gas(count, 0.1);
  return { bodies: bodies.map((ball, k) => (k < 10 ? ball : { ...ball, fixed: true, velocity: null })), walls };
}

const SCENES: Record<string, (count: number) => Scene> = {
  'a gas covering 20%': (count) => gas(count, 0.2),
  'a dense one, 60%': (count) => gas(count, 0.6),
  'a sparse one, 0.5%': (count) => gas(count, 0.005),
  'one big ball': withBigBall,
  '10 balls among fixed ones': pinball,
  'no walls, until the last collision': (count) => ({ bodies: gas(count, 0.2).bodies }),
};

function run(
  { bodies, walls }: Scene,
  maxCollisions: number,
  duration: number = 1e40,
): ReturnType<typeof sceneSimulate> {
  return sceneSimulate({ bodies, walls, duration, maxCollisions, recordEvents: false });
}

heading('scene', 'a collision, 1,000 discs', '10,000 discs', 'ratio');
for (const [name, make] of Object.entries(SCENES)) {
  const [small, large] = [make(1000), make(10_000)];
  const counts = [small, large].map((scene) => run(scene, 100_000).collisions);
  const ms = race({ small: () => run(small, 100_000), large: () => run(large, 100_000) }, 5, processorTime);
  const ratio = ms.large / counts[1] / (ms.small / counts[0]);
  row(name, nanoseconds(ms.small, counts[0]), nanoseconds(ms.large, counts[1]), times(ratio));
}

const SECONDS = 10;

/** `lean` drops continuous detection, which discs this slow don't need, and three of the solver's four iterations. */
function runRapier({ bodies, side }: Gas, lean: boolean): Ball[] {
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.timestep = 1 / 60;
  if (lean) world.numSolverIterations = 1;
  const corners: Vector[] = [0, 1, 2, 3, 0].map((k) => ({ x: k === 1 || k === 2 ? side : 0, y: k >= 2 ? side : 0 }));
  for (let k = 0; k < 4; k++) {
    world.createCollider(
      RAPIER.ColliderDesc.segment(corners[k], corners[k + 1])
        .setRestitution(1)
        .setFriction(0),
    );
  }
  const discs = bodies.map(({ center, velocity }) => {
    const description = RAPIER.RigidBodyDesc.dynamic().setTranslation(center.x, center.y);
    description
      .setLinvel(velocity?.x ?? 0, velocity?.y ?? 0)
      .setCcdEnabled(!lean)
      .setCanSleep(false)
      .lockRotations();
    const disc = world.createRigidBody(description);
    world.createCollider(RAPIER.ColliderDesc.ball(GAS_RADIUS).setRestitution(1).setFriction(0), disc);
    return disc;
  });
  for (let step = 0; step < 60 * SECONDS; step++) world.step();
  const ends = discs.map((disc, k) => ({ ...bodies[k], center: disc.translation(), velocity: disc.linvel() }));
  world.free();
  return ends;
}

function drift(before: readonly Ball[], after: readonly Ball[]): string {
  return (energyOf(after) / energyOf(before) - 1).toExponential(1);
}

/** The most collisions that a call may have, with its events recorded and without. */
const [MOST_RECORDED, MOST_UNRECORDED] = [100_000, 1_000_000];

/** A call that stops at its limit is followed by another, as a caller would do. */
function runOurs({ bodies, walls }: Gas, recordEvents: boolean): { ends: Ball[]; collisions: number; calls: number } {
  const maxCollisions = recordEvents ? MOST_RECORDED : MOST_UNRECORDED;
  const total = { ends: bodies, collisions: 0, calls: 0 };
  for (let duration = SECONDS; duration > 0; total.calls++) {
    const answer = sceneSimulate({ bodies: total.ends, walls, duration, maxCollisions, recordEvents });
    total.ends = answer.bodies;
    total.collisions += answer.collisions;
    duration -= answer.time;
  }
  return total;
}

const box = gas(1000, 0.2);
for (const [packing, scene] of Object.entries({ '20%': box, '60%': gas(1000, 0.6), '72%': gas(1000, 0.72) })) {
  const sides = {
    ours: () => runOurs(scene, false).ends,
    'ours, with events': () => runOurs(scene, true).ends,
    Rapier: () => runRapier(scene, false),
    'Rapier at its leanest': () => runRapier(scene, true),
  };
  const ms = race(sides, 5, processorTime);
  heading(`1,000 discs covering ${packing}, for ${SECONDS} s`, 'ms', 'ours ÷ it', 'energy drift', 'escaped');
  for (const name of Object.keys(sides) as (keyof typeof sides)[]) {
    const ends = sides[name]();
    const escaped = ends.filter(({ center: { x, y } }) => Math.min(x, y) < 0 || Math.max(x, y) > scene.side);
    row(name, figure(ms[name]), times(ms.ours / ms[name]), drift(scene.bodies, ends), escaped.length);
  }
  const { collisions, calls } = runOurs(scene, true);
  console.log(`\nCollisions: ${figure(collisions)}. Calls that it takes to record them: ${calls}.`);
}

const TABLE = { length: 2.54, width: 1.27, radius: 0.028575, pocket: 0.07, cushion: 0.8, ball: 0.95, damping: 0.6 };
const CORNERS = [0, 1, 2, 3].map((k) => ({ x: k % 3 ? TABLE.length : 0, y: k > 1 ? TABLE.width : 0 }));
const POCKETS = [0, 0.5, 1].flatMap((share) => [0, TABLE.width].map((y) => ({ x: share * TABLE.length, y })));
/** In m/s. A stepped break ends once every ball is slower, or Rapier has put it to sleep. */
const AT_REST = 0.001;

function poolBreak(): Ball[] {
  const { radius } = TABLE;
  const ball = (x: number, y: number): Ball => ({ type: 'circle', center: { x, y: 0.635 + y }, radius, mass: 0.17 });
  const rack = many(5, (row) =>
    many(row + 1, (k) => ball(1.905 + row * radius * Math.sqrt(3), (2 * k - row) * radius)),
  );
  return [{ ...ball(0.635, uniform(-0.03, 0.03)), velocity: { x: uniform(6, 11), y: 0 } }, ...rack.flat()];
}

function breakOurs(bodies: Ball[]): Simulation {
  const walls: Body[] = [
    { type: 'region', rings: [CORNERS], restitution: TABLE.cushion },
    ...POCKETS.map((center): Body => ({ type: 'circle', center, radius: TABLE.pocket, pocket: true })),
  ];
  return sceneSimulate({ bodies, walls, duration: 30, restitution: TABLE.ball, damping: TABLE.damping });
}

/** Returns the steps taken. `lean` drops three of the solver's four iterations. */
function breakRapier(bodies: Ball[], lean: boolean): number {
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.timestep = 1 / 240;
  if (lean) world.numSolverIterations = 1;
  const smooth = (shape: ColliderDesc, restitution: number): ColliderDesc =>
    shape.setFriction(0).setRestitution(restitution).setRestitutionCombineRule(RAPIER.CoefficientCombineRule.Min);
  for (const [k, corner] of CORNERS.entries())
    world.createCollider(smooth(RAPIER.ColliderDesc.segment(corner, CORNERS[(k + 1) % 4]), TABLE.cushion));
  const balls = bodies.map(({ center, velocity }) => {
    const description = RAPIER.RigidBodyDesc.dynamic().setTranslation(center.x, center.y).lockRotations();
    description
      .setLinvel(velocity?.x ?? 0, 0)
      .setLinearDamping(TABLE.damping)
      .setCcdEnabled(true);
    const ball = world.createRigidBody(description);
    world.createCollider(smooth(RAPIER.ColliderDesc.ball(TABLE.radius), TABLE.ball), ball);
    return ball;
  });
  // Reading the balls back is slow, so it is done only four times a second, and no time is spent on pockets.
  const isRolling = (ball: RigidBody): boolean => Math.hypot(ball.linvel().x, ball.linvel().y) > AT_REST;
  let steps = 0;
  do world.step();
  while (++steps % 60 !== 0 || balls.some(isRolling));
  world.free();
  return steps;
}

const breaks = many(20, poolBreak);
const breakers = {
  ours: (bodies: Ball[]) => breakOurs(bodies).collisions,
  Rapier: (bodies: Ball[]) => breakRapier(bodies, false),
  'Rapier at its leanest': (bodies: Ball[]) => breakRapier(bodies, true),
};
const breakMs = race(
  Object.fromEntries(Object.entries(breakers).map(([name, play]) => [name, each(breaks, play)])),
  9,
  processorTime,
);
heading('a pool break, to rest', 'ms', 'ours ÷ it', 'events or steps');
for (const [name, play] of Object.entries(breakers)) {
  const ms = breakMs[name];
  row(name, figure(ms / breaks.length), figure(breakMs.ours / ms), figure(median(breaks.map(play))));
}

const TRIANGLE = [0, 1, 2, 0].map((k) => ({ x: 30 * Math.cos(0.3 + 2.1 * k), y: 30 * Math.sin(0.3 + 2.1 * k) }));
const few: Scene = {
  bodies: gas(2, 0.2).bodies.map((ball, k) => ({ ...ball, mass: 0.3 + k })),
  walls: [0, 1, 2].map((k) => ({ type: 'segment', from: TRIANGLE[k], to: TRIANGLE[k + 1] })),
};
heading('a million collisions', 'energy drift');
for (const [name, scene] of Object.entries({ '1,000 discs in a box': box, '2 discs in a triangle': few })) {
  row(name, drift(scene.bodies, run(scene, 1_000_000).bodies));
}

heading('collisions of 1,000 discs, with no events', 'MiB over idle');
for (const maxCollisions of [10_000, 100_000, 1_000_000]) {
  const request = { bodies: box.bodies, walls: box.walls, duration: 1e40, maxCollisions, recordEvents: false };
  row(figure(maxCollisions), figure(await memoryFor('/scene/simulate', request)));
}
