import { idOf } from '../bodies/member.js';
import { withIds } from '../bodies/pairs.js';
import type { Ball, CollisionEvent, SimulatedBall, SimulateRequest, Simulation, WithMap } from '../scene-types.js';
import { vector } from '../vector.js';
import { Balls } from './balls.js';
import { Forecast } from './forecast.js';
import { readSimulate } from './read.js';
import { Resolver } from './resolver.js';
import { Walls } from './walls.js';

/** Runs balls among walls from collision to collision, with no time step. */
export function sceneSimulate(request: WithMap<SimulateRequest, 'walls'>): Simulation {
  const { discs, masses, walls, duration, restitution, maxCollisions, recording } = readSimulate(request);
  const balls = new Balls(discs, masses);
  const obstacles = new Walls(walls, balls);
  const forecast = new Forecast(balls, obstacles, duration);
  const resolver = new Resolver(balls, restitution);

  const events: CollisionEvent[] = [];
  let collisions = 0;
  for (; collisions < maxCollisions && forecast.advance(); collisions++) {
    const impulse = resolver.collide(forecast.a, forecast.b, forecast.now, forecast.prediction);
    if (recording) events.push(describeEvent(request.bodies, balls, obstacles, forecast, impulse));
    forecast.update();
  }
  return {
    time: forecast.now,
    stoppedBy: collisions < maxCollisions ? 'duration' : 'maxCollisions',
    collisions,
    madeElastic: resolver.madeElastic,
    bodies: request.bodies.map((sent, ball) => sendBack(sent, balls, ball, forecast.now)),
    events,
  };
}

function describeEvent(
  sent: readonly Ball[],
  balls: Balls,
  walls: Walls,
  forecast: Forecast,
  impulse: number,
): CollisionEvent {
  const { now, a, b } = forecast;
  const { normalX, normalY, depth } = forecast.prediction;
  const arm = balls.radius(a) - depth / 2;
  const event: CollisionEvent = {
    time: now,
    a,
    kind: b < 0 ? 'wall' : 'body',
    b: b < 0 ? walls.bodyOf(~b) : b,
    point: vector(balls.xAt(a, now) + normalX * arm, balls.yAt(a, now) + normalY * arm),
    normal: { x: normalX, y: normalY },
    impulse,
  };
  return withIds(event, sent[a], b < 0 ? walls.memberOf(~b) : sent[b]);
}

function sendBack(sent: Ball, balls: Balls, ball: number, time: number): SimulatedBall {
  const body: SimulatedBall = {
    type: 'circle',
    center: vector(balls.xAt(ball, time), balls.yAt(ball, time)),
    radius: sent.radius,
    velocity: vector(balls.vx(ball), balls.vy(ball)),
  };
  if (sent.mass != null) body.mass = sent.mass + 0;
  if (sent.fixed != null) body.fixed = sent.fixed;
  if (sent.id != null) body.id = idOf(sent);
  if (sent.category != null) body.category = sent.category + 0;
  if (sent.mask != null) body.mask = sent.mask + 0;
  if (sent.group != null) body.group = sent.group + 0;
  return body;
}
