import type { Bodies } from '../bodies/bodies.js';
import { ListReader } from '../bodies/list-reader.js';
import { checkNoStrays, checkStill } from '../bodies/read.js';
import { describeValue, refuse } from '../errors.js';
import { MAX_COLLISIONS, MAX_EVENTS } from '../limits.js';
import { checkCircle } from '../read/circle.js';
import { checkFlag, checkObject, checkSize, checkVelocity, checkWhole, readEach } from '../read/fields.js';
import { checkKnownFields } from '../read/known-fields.js';
import { checkMember } from '../read/member.js';
import { placed, readPose } from '../read/pose.js';
import { checkMass, checkRestitution } from '../response/read-mass.js';
import type { Ball, SimulateRequest } from '../scene-types.js';
import { convexOfCircle } from '../shapes/convex.js';
import type { Circle } from '../types.js';

const FIELDS = [
  'bodies',
  'walls',
  'duration',
  'restitution',
  'damping',
  'maxCollisions',
  'recordEvents',
  'map',
] as const;
const DEFAULT_COLLISIONS = 10_000;

/** A validated request of `sceneSimulate`. */
export interface SimulateQuery {
  /** The balls, with any pose applied. */
  discs: readonly Ball[];
  masses: number[];
  walls: Bodies;
  duration: number;
  restitution: number;
  damping: number;
  maxCollisions: number;
  recording: boolean;
}

export function readSimulate(request: SimulateRequest): SimulateQuery {
  checkKnownFields(request, FIELDS, '');
  const lists = new ListReader(request);
  const duration = checkSize(request.duration, '', 'duration') + 0;
  const restitution = checkRestitution(request);
  const damping = checkSize(request.damping ?? 0, '', 'damping') + 0;
  const recording = checkFlag(request.recordEvents ?? true, '', 'recordEvents');
  const maxCollisions = checkMaxCollisions(request.maxCollisions ?? DEFAULT_COLLISIONS, recording);
  const masses = readEach(request.bodies, 'bodies', checkBall);
  const discs = readEach(request.bodies, 'bodies', placedBall);
  const walls = lists
    .readAfterMap(request.walls ?? [], 'walls')
    .check(checkWalls)
    .check(checkNoStrays);
  return { discs, masses, walls, duration, restitution, damping, maxCollisions, recording };
}

function checkMaxCollisions(count: number, recording: boolean): number {
  checkWhole(count, 1, MAX_COLLISIONS, '', 'maxCollisions');
  if (recording && count > MAX_EVENTS) {
    refuse('/maxCollisions', `must be at most ${MAX_EVENTS} unless "recordEvents" is false, got ${count}`);
  }
  return count;
}

/** Checks a ball, and returns its mass. */
function checkBall(ball: Ball): number {
  checkObject(ball, '');
  if (ball.type !== 'circle') {
    refuse('/type', `must be "circle", got ${describeValue(ball.type)}: other shapes can only be walls`);
  }
  checkCircle(ball, '');
  if (ball.radius === 0) refuse('/radius', 'must be above 0, got 0');
  checkVelocity(ball, '');
  checkMember(ball);
  checkFlag(ball.pocketed ?? false, '', 'pocketed');
  return checkMass(ball, '');
}

function placedBall(ball: Ball): Ball {
  return ball.pose == null
    ? ball
    : { ...ball, center: (placed(convexOfCircle(ball), readPose(ball.pose, ''), '').circle as Circle).center };
}

function checkWalls({ members, field }: Bodies): void {
  checkStill(members, field, 'walls stand still. For a moving circle, send a body with "fixed": true');
  const platform = members.findIndex((wall) => wall.oneWay != null);
  if (platform >= 0)
    refuse(`/${field}/${platform}/oneWay`, 'must be left out: only /scene/slide has one-way platforms');
  readEach(members, field, (wall) => {
    checkRestitution(wall);
    checkFlag(wall.pocket ?? false, '', 'pocket');
  });
}
