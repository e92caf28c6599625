import { idOf } from '../bodies/member.js';
import { checkpoint } from '../checkpoint.js';
import type { Ball, SimulatedBall, SimulateRequest, Simulation, WithMap } from '../scene-types.js';
import { vector } from '../vector.js';
import { Balls } from './balls.js';
import { Clock } from './clock.js';
import { Collision, type JointCollision } from './collision.js';
import { Crushes } from './crushes.js';
import { EventLog } from './event-log.js';
import { Forecast } from './forecast.js';
import { readSimulate } from './read.js';
import { Resolver } from './resolver.js';
import { Walls } from './walls.js';

/** Runs balls among walls from collision to collision, with no time step. */
export function sceneSimulate(request: WithMap<SimulateRequest, 'walls'>): Simulation {
  const query = readSimulate(request);
  const { duration, maxCollisions } = query;
  const clock = new Clock(duration, query.damping);
  const balls = new Balls(query.discs, query.masses);
  const walls = new Walls(query.walls, balls);
  const resolver = new Resolver(balls, walls, clock, query.restitution);
  const crushes = Crushes.canOccur(balls) ? new Crushes(balls, walls, resolver, clock.end) : undefined;
  const log = new EventLog(request.bodies, balls, walls, clock, query.recording);

  let now = 0;
  /** Resolves a wave, and returns whether the run goes on. */
  const play = (wave: readonly JointCollision[]): boolean => {
    for (const joint of wave) {
      now = joint[0].time;
      if (crushes === undefined) resolver.resolve(joint);
      else if (!crushes.resolve(joint)) continue;
      for (const collision of joint) log.add(collision);
      if (log.count >= maxCollisions) return false;
    }
    return !crushes?.crushed.size;
  };
  if (play(dropsAtStart(balls, walls))) {
    const forecast = new Forecast(balls, walls, clock.lastCollision);
    for (let wave = forecast.nextWave(); wave !== undefined && play(wave); wave = forecast.nextWave())
      forecast.update(wave);
  }

  const crushed = [...(crushes?.crushed ?? [])].sort((p, q) => p - q);
  for (const ball of crushed) balls.stop(ball, now);
  const stoppedBy = crushed.length > 0 ? 'crush' : log.count < maxCollisions ? 'duration' : 'maxCollisions';
  const [end, decay] = stoppedBy === 'duration' ? [clock.end, clock.finalDecay] : [now, clock.decay(now)];
  return {
    time: stoppedBy === 'duration' ? duration : log.callerTime(now),
    stoppedBy,
    ...(crushed.length > 0 && { crushed }),
    collisions: log.count,
    madeElastic: log.madeElastic,
    bodies: request.bodies.map((sent, ball) => sendBack(sent, balls, ball, end, decay)),
    events: log.events,
  };
}

/** The drops of the balls that start in pockets. The forecast sees only those that cross a rim. */
function dropsAtStart(balls: Balls, walls: Walls): JointCollision[] {
  const drops: JointCollision[] = [];
  for (let ball = 0; ball < balls.count; ball++) {
    checkpoint(1);
    const pocket = walls.pocketHolding(ball);
    if (pocket !== undefined) drops.push([Object.assign(new Collision(), { a: ball, b: ~pocket, normalX: 1 })]);
  }
  return drops;
}

function sendBack(sent: Ball, balls: Balls, ball: number, time: number, decay: number): SimulatedBall {
  const body: SimulatedBall = {
    type: 'circle',
    center: vector(balls.xAt(ball, time), balls.yAt(ball, time)),
    radius: sent.radius,
    velocity: vector(balls.vx(ball) * decay, balls.vy(ball) * decay),
  };
  if (sent.mass != null) body.mass = sent.mass + 0;
  if (sent.fixed != null) body.fixed = sent.fixed;
  if (sent.pocketed != null || balls.pocketed[ball]) body.pocketed = balls.pocketed[ball] === 1;
  if (sent.id != null) body.id = idOf(sent);
  if (sent.category != null) body.category = sent.category + 0;
  if (sent.mask != null) body.mask = sent.mask + 0;
  if (sent.group != null) body.group = sent.group + 0;
  return body;
}
