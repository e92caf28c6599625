import type { Bodies } from '../bodies/bodies.js';
import { ListReader } from '../bodies/list-reader.js';
import { checkNoStrays } from '../bodies/read.js';
import { refuse } from '../errors.js';
import { rotationBy } from '../numeric/angle.js';
import { unit } from '../numeric/unit.js';
import { checkDirection, checkFlag, checkSize, checkVelocity, readEach } from '../read/fields.js';
import { checkKnownFields } from '../read/known-fields.js';
import { checkMember, readIgnored } from '../read/member.js';
import { readConvex } from '../read/shape.js';
import type { Character, Mover, SlideRequest, WithMap } from '../scene-types.js';
import type { Convex } from '../shapes/convex.js';
import { SLOPE_NOISE, SLOPE_TO_SPARE } from '../tolerances.js';
import type { Vector } from '../types.js';
import { dot, leftOf } from '../vector.js';
import type { Cone } from './neighbour.js';

const FIELDS = ['bodies', 'movers', 'duration', 'solidMovers', 'map'] as const;
const CHARACTER_FIELDS = ['up', 'maxSlope', 'stepHeight', 'snapDistance'] as const;

/** The default snap follows slopes up to this gradient, so that a character who can climb anything still falls off cliffs. */
const STEEPEST_SNAP = 3;

/** A validated `Character`, with its defaults filled in. */
export interface CharacterQuery {
  /** The normals that count as a floor's. The cone's axis is `up`. */
  floors: Cone;
  stepHeight: number;
  snapDistance: number;
}

/** A validated mover. */
export interface MoverQuery {
  sent: Mover;
  shape: Convex;
  velocity: Vector;
  /** The bodies that it passes through. */
  ignored: Pick<ReadonlySet<number>, 'has'>;
  character: CharacterQuery | undefined;
}

/** A validated request of `sceneSlide`. */
export interface SlideQuery {
  bodies: Bodies;
  movers: MoverQuery[];
  duration: number;
  solidMovers: boolean;
}

export function readSlide(request: WithMap<SlideRequest, 'bodies'>): SlideQuery {
  checkKnownFields(request, FIELDS, '');
  const lists = new ListReader(request, { findsLedges: true });
  const duration = checkSize(request.duration, '', 'duration');
  const solidMovers = checkFlag(request.solidMovers ?? false, '', 'solidMovers');
  const bodies = lists.readAfterMap(request.bodies, 'bodies').check(checkNoStrays);
  return {
    bodies,
    movers: readEach(request.movers, 'movers', (sent) => readMover(sent, bodies.count, duration)),
    duration,
    solidMovers,
  };
}

function readMover(sent: Mover, bodyCount: number, duration: number): MoverQuery {
  const shape = readConvex(sent, '', 'A mover must be convex: send a convex shape that holds it');
  if (!shape.hull.hasArea())
    refuse('', 'must have area: a point or a segment would slip through seams. Give it a radius');
  checkMember(sent);
  const velocity = checkVelocity(sent, '');
  const ignored = readIgnored(sent.ignore, bodyCount);
  return {
    sent,
    shape,
    velocity,
    ignored,
    character: sent.character == null ? undefined : readCharacter(sent.character, '/character', velocity, duration),
  };
}

function readCharacter(character: Character, at: string, velocity: Vector, duration: number): CharacterQuery {
  checkKnownFields(character, CHARACTER_FIELDS, at);
  const { x, y } = checkDirection(character.up, at, 'up');
  const maxSlope = checkSize(character.maxSlope ?? Math.PI / 4, at, 'maxSlope');
  if (maxSlope >= Math.PI / 2)
    refuse(`${at}/maxSlope`, `must be under π/2, got ${maxSlope}. It is in radians: 45° is 0.785`);
  const up = unit(x, y);
  const { cos, sin } = rotationBy(maxSlope + SLOPE_TO_SPARE);
  const leastCosine = Math.max(cos, SLOPE_NOISE);
  const greatestDescent = Math.abs(dot(velocity, leftOf(up))) * duration * Math.min(sin / leastCosine, STEEPEST_SNAP);
  return {
    floors: { axis: up, leastCosine },
    stepHeight: checkSize(character.stepHeight ?? 0, at, 'stepHeight'),
    snapDistance:
      character.snapDistance == null ? greatestDescent : checkSize(character.snapDistance, at, 'snapDistance'),
  };
}
