// One course of stairs, slopes and a lift, walked by our character or by Rapier's.
import { sceneSlide, type Vector } from 'collision-service/solver';
import {
  type Build,
  colliderOf,
  controllerIn,
  FALL,
  HALF_HEIGHT,
  HALF_WIDTH,
  MAX_SLOPE,
  moverAt,
  TICK,
  type Tuning,
} from './controllers.js';
import { RAPIER } from './rapier.js';

const SPEED = 3;
export const LENGTH = 30;
const REST_TICKS = 120;

const block = (x: number, width: number, left: number, right: number = left): Vector[] => [
  { x, y: -1 },
  { x: x + width, y: -1 },
  { x: x + width, y: right },
  { x, y: left },
];
const stairs = (x: number, heights: number[]): Vector[][] =>
  heights.map((height, index) => block(x + index / 2, 0.5, height));
const RAMP = { x: 7, width: 4, rise: 2 };
/** Metres lost up the ramp by a walker whose velocity is projected along it, which leaves cos² of its level speed. */
export const PROJECTION_LOSS = RAMP.rise ** 2 / RAMP.width;
/** The part of its speed that projection leaves on the steepest walkable slope. A slower tick is a snag. */
const LEAST_PACE = Math.cos(MAX_SLOPE) ** 2;
const GROUND = [
  block(-2, 5, 0),
  ...stairs(3, [0.25, 0.5, 0.75, 1]),
  block(5, 2, 1),
  block(RAMP.x, RAMP.width, 1, 1 + RAMP.rise),
  block(11, 2, 3),
  block(13, 3, 3, 1),
  block(16, 2, 1),
  ...stairs(18, [0.75, 0.5, 0.25, 0]),
  block(20, 2, 0),
  block(25, 10, 2),
];
const LIFT = { x: 22, width: 3, height: 0.5 };
/** Where it stands still, and how fast the lift rises meanwhile: on each slope, then up the lift and part-way down. */
const RESTS = [
  { x: 9, rise: 0 },
  { x: 14.5, rise: 0 },
  { x: 23.5, rise: 1.5 },
  { x: 23.5, rise: -0.5 },
];

/** Moves a character and the lift on by a tick. */
type Walker = (speed: number, rise: number) => { x: number; grounded: boolean };

export interface Outcome {
  distance: number;
  /** Metres lost against full speed: in snags, in other ticks up the ramp, and in the rest. A gain is negative. */
  lost: { snags: number; ramp: number; elsewhere: number };
  snags: number;
  airborne: number;
  drift: number;
}

/** It gets just the ticks of walking that the course takes at full speed. */
function walk(tick: Walker): Outcome {
  const outcome = { distance: 0, lost: { snags: 0, ramp: 0, elsewhere: 0 }, snags: 0, airborne: 0, drift: 0 };
  let x = 0;
  const go = (ticks: number, speed: number, rise: number): number => {
    const from = x;
    for (let count = 0; count < ticks; count++) {
      const now = tick(speed, rise);
      x = now.x;
      if (!now.grounded) outcome.airborne++;
    }
    return x - from;
  };
  const rests = [...RESTS];
  for (let count = 0; count < Math.round(LENGTH / SPEED / TICK); count++) {
    const advance = go(1, SPEED, 0);
    const snagged = advance < LEAST_PACE * SPEED * TICK;
    const onRamp = x > RAMP.x - HALF_WIDTH && x < RAMP.x + RAMP.width;
    outcome.distance += advance;
    outcome.lost[snagged ? 'snags' : onRamp ? 'ramp' : 'elsewhere'] += SPEED * TICK - advance;
    if (snagged) outcome.snags++;
    for (; rests.length > 0 && x >= rests[0].x; rests.shift())
      outcome.drift += Math.abs(go(REST_TICKS, 0, rests[0].rise));
  }
  return outcome;
}

export function ourCourse(build: Build): Outcome {
  const ground = GROUND.map((vertices) => ({ type: 'polygon' as const, vertices }));
  const center = { x: 0, y: HALF_HEIGHT };
  let [liftY, fall] = [-LIFT.height, 0];
  return walk((speed, rise) => {
    const [slide] = sceneSlide({
      bodies: [...ground, { type: 'rect', ...LIFT, y: liftY, velocity: { x: 0, y: rise } }],
      movers: [moverAt(build, center, { x: speed, y: fall - FALL })],
      duration: TICK,
    }).movers;
    center.x += slide.displacement.x;
    center.y += slide.displacement.y;
    liftY += rise * TICK;
    fall = slide.velocity.y;
    return { x: center.x, grounded: slide.ground != null };
  });
}

/** With `carried`, the caller moves the character with the lift, which is then no kinematic body to the controller. */
export function rapierCourse(build: Build, tuning: Tuning, carried: boolean): Outcome {
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.timestep = TICK;
  for (const vertices of GROUND) {
    const hull = RAPIER.ColliderDesc.convexHull(new Float32Array(vertices.flatMap(({ x, y }) => [x, y])));
    if (hull === null) throw new Error('A block of the course has no hull');
    world.createCollider(hull);
  }
  const kind = carried ? RAPIER.RigidBodyDesc.fixed() : RAPIER.RigidBodyDesc.kinematicVelocityBased();
  const lift = world.createRigidBody(kind.setTranslation(LIFT.x + LIFT.width / 2, -LIFT.height / 2));
  world.createCollider(RAPIER.ColliderDesc.cuboid(LIFT.width / 2, LIFT.height / 2), lift);
  const collider = world.createCollider(colliderOf(build).setTranslation(0, HALF_HEIGHT + tuning.offset));
  const controller = controllerIn(world, tuning);
  const shift = (target: typeof lift | typeof collider, by: Vector): void => {
    const { x, y } = target.translation();
    target.setTranslation({ x: x + by.x, y: y + by.y }, true);
  };
  let [fall, grounded] = [0, true];
  const outcome = walk((speed, rise) => {
    if (carried) for (const target of [lift, collider]) shift(target, { x: 0, y: rise * TICK });
    else lift.setLinvel({ x: 0, y: rise }, true);
    world.step();
    fall = grounded ? -FALL * tuning.weight : fall - FALL;
    controller.computeColliderMovement(collider, { x: speed * TICK, y: fall * TICK });
    shift(collider, controller.computedMovement());
    grounded = controller.computedGrounded();
    return { x: collider.translation().x, grounded };
  });
  world.free();
  return outcome;
}
