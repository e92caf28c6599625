import type {
  Arc,
  ContactStatus,
  Containment,
  ConvexShape,
  InSpace,
  Maybe,
  Moving,
  OnPlane,
  Overlap,
  Posed,
  Shape,
  ShapesContact,
  Vector,
} from './types.js';

/** The caller's name for a body, sent back in answers: a string of up to 128 characters, or a safe integer. */
export type Id = string | number;

/**
 * The id and collision filter of a body, mover or ball. Two of them meet only if each one's `category` shares a bit
 * with the other's `mask`.
 */
export interface Member {
  id?: Maybe<Id>;
  /** What kind of body this is, as 32 bits. By default 1. */
  category?: Maybe<number>;
  /** The categories that this body meets, as 32 bits. By default all. */
  mask?: Maybe<number>;
  /** Members of the same group never meet. An int32. The default, 0, means no group. */
  group?: Maybe<number>;
}

/** What a body does as a wall of `sceneSimulate`. Other queries pass over these fields. */
export interface WallFields {
  /** From 0 to 1. It takes the place of the request's `restitution` at this wall. */
  restitution?: Maybe<number>;
  /** A pocket stops nothing. A ball whose centre reaches it leaves the run. */
  pocket?: Maybe<boolean>;
}

/** A shape in a scene, with an optional velocity, id and collision filter. */
export type Body = Moving<Shape> &
  Arc &
  Member &
  WallFields & {
    /** Makes the body a one-way platform for `sceneSlide`, which stops only movers that arrive from this side. */
    oneWay?: Maybe<Vector>;
  };

declare const prepared: unique symbol;

/**
 * Still bodies that are validated and indexed once, for use in many queries. Only `prepareMap` makes one. It is
 * immutable.
 */
export interface PreparedMap {
  readonly [prepared]: true;
}

/**
 * A request that may also have a `map`. The map's bodies come first in the list named `List`, which then becomes
 * optional.
 */
export type WithMap<Request, List extends keyof Request> =
  Request | (Omit<Request, List> & { [Field in List]?: Maybe<Request[List]> } & { map: PreparedMap });

/** The request of `sceneIntersections`. */
export interface SceneIntersectionsRequest extends Omit<SceneOverlapsRequest, 'space'>, InSpace {}

/** The request of `sceneOverlaps`. */
export interface SceneOverlapsRequest extends OnPlane {
  bodies: readonly Body[];
  /** A second list. Its bodies are paired with each of `bodies`, and not with each other. */
  against?: Maybe<readonly Body[]>;
  /** With `against` or a map, adds the pairs among `bodies`. By default false. */
  mutual?: Maybe<boolean>;
  /** Pairs are listed if their separation is at most this. By default 0. */
  margin?: Maybe<number>;
}

/** The request of `sceneSweep`. Time runs from 0 to `maxTime`, inclusive. */
export interface SceneSweepRequest extends SceneOverlapsRequest {
  maxTime: number;
  /** Stops each of `bodies` after this many blocking pairs. It needs `against` or a map, and can't go with `mutual`. */
  maxHits?: Maybe<number>;
}

/** The request of `sceneNearest`. */
export interface SceneNearestRequest extends InSpace {
  bodies: readonly Body[];
  /** The bodies to search among. With no such list and no map, `bodies` are searched. */
  against?: Maybe<readonly Body[]>;
  /** The greatest distance to list, inclusive. By default there is no limit. */
  maxDistance?: Maybe<number>;
  /** How many neighbours to list for each body. By default 1. */
  maxHits?: Maybe<number>;
}

/** Names the two bodies of a pair by their indexes in the request's lists, and by their ids if they have any. */
export interface PairNames {
  a: number;
  b: number;
  idA?: Id;
  idB?: Id;
}

/** Names a pair in the answer to a request that takes `mutual`. */
export interface MutualPairNames extends PairNames {
  /** Present where `b` indexes `bodies`, though the request has `against` or a map. */
  mutual?: boolean;
}

/** A pair that `sceneOverlaps` found, with its separation, normal and points. */
export interface OverlapPair extends MutualPairNames, Overlap {}

/** A pair that `sceneIntersections` found. It has a status but no measurements. */
export interface IntersectionPair extends MutualPairNames {
  status: Overlap['status'];
}

/** A body and one of its nearest neighbours. Unless they are `apart`, the distance is 0 and the points are `null`. */
export interface NearestPair extends PairNames {
  status: Overlap['status'];
  distance: number;
  pointA: Vector | null;
  pointB: Vector | null;
}

/** A pair that `sceneSweep` found, with its first contact. `nextBlocking` is as in `ShapesSweep`. */
export interface SweepPair extends MutualPairNames {
  status: ContactStatus;
  contact: ShapesContact;
  nextBlocking?: ShapesContact;
}

/** The request of `sceneContain`. Each container must have area, and can't be a chain. */
export interface SceneContainRequest extends InSpace {
  bodies: readonly Body[];
  containers: readonly Body[];
}

/** A body `a` that is at least partly in the container `b`. */
export interface ContainPair extends PairNames, Containment {}

/** One ray for `sceneRaycast`. Its `direction` may have any length but 0. */
export interface Ray {
  origin: Vector;
  direction: Vector;
  maxDistance?: Maybe<number>;
  /** How many of the nearest hits to list. By default 1. */
  maxHits?: Maybe<number>;
  mask?: Maybe<number>;
  group?: Maybe<number>;
  /** The indexes of the bodies that the ray passes through. */
  ignore?: Maybe<readonly number[]>;
}

/** The request of `sceneRaycast`. */
export interface RaycastRequest extends OnPlane {
  bodies: readonly Body[];
  rays: readonly Ray[];
}

/** Where a ray first meets one body. */
export interface RayHit {
  body: number;
  id?: Id;
  distance: number;
  point: Vector;
  surfaceNormal: Vector;
  /** Whether the ray starts strictly inside the body. */
  inside: boolean;
}

/** The settings that make a mover walk: it stands on floors, climbs steps and rides platforms. */
export interface Character {
  /** The direction against gravity, of any length but 0. */
  up: Vector;
  /** The steepest floor, in radians under π/2. By default π/4. */
  maxSlope?: Maybe<number>;
  /** The highest step that the character climbs. By default 0. */
  stepHeight?: Maybe<number>;
  /**
   * How far the character may drop to stay on a floor. By default, enough to follow any floor downhill. 0 turns
   * snapping off.
   */
  snapDistance?: Maybe<number>;
}

/** A convex shape that `sceneSlide` moves. It passes through the bodies whose indexes are in `ignore`. */
export type Mover = Moving<ConvexShape> & Member & { ignore?: Maybe<readonly number[]>; character?: Maybe<Character> };

/** The request of `sceneSlide`. */
export interface SlideRequest {
  bodies: readonly Body[];
  movers: readonly Mover[];
  duration: number;
  /**
   * Whether movers collide with each other. They move in order, except that a follower lets its leader go first. By
   * default false.
   */
  solidMovers?: Maybe<boolean>;
}

/** A mover's first contact with one body. `surfaceNormal` has length 1, and points out of the body. */
export interface SlideContact {
  body: number;
  /** Present where `body` indexes `movers`. */
  isMover?: boolean;
  id?: Id;
  time: number;
  point: Vector;
  surfaceNormal: Vector;
}

/** The floor that a character ends on. */
export interface Ground extends Omit<SlideContact, 'time'> {
  velocity: Vector;
}

/** The result of one mover's move. Add `displacement` to its position. */
export interface Slide {
  id?: Id;
  displacement: Vector;
  velocity: Vector;
  /** True if no short push frees the mover from what it overlaps, so that it has not moved. */
  stuck: boolean;
  /** Present and true if a moving body has squeezed the mover against another body. */
  crushed?: boolean;
  /** The floor that a character ends on, or `null` if it is in the air. Absent for other movers. */
  ground?: Ground | null;
  contacts: SlideContact[];
}

/** A circle that `sceneSimulate` moves and bounces. */
export interface Ball extends Member, Posed {
  type: 'circle';
  center: Vector;
  /** Above 0. */
  radius: number;
  velocity?: Maybe<Vector>;
  /** Above 0; by default 1. */
  mass?: Maybe<number>;
  /** A fixed ball has infinite mass, and passes through walls, pockets and other fixed balls. */
  fixed?: Maybe<boolean>;
  /** A pocketed ball takes no part, and comes back at rest. */
  pocketed?: Maybe<boolean>;
}

/** The request of `sceneSimulate`. */
export interface SimulateRequest {
  bodies: readonly Ball[];
  /** Bodies of any shape, which must stand still. */
  walls?: Maybe<readonly Body[]>;
  duration: number;
  /** From 0 to 1; by default 1. */
  restitution?: Maybe<number>;
  /** Every velocity decays as e^(−damping × t). By default 0. */
  damping?: Maybe<number>;
  /**
   * The run stops after this many collisions, once any joint collision is over. By default 10,000. At most 100,000, or
   * 1,000,000 without events.
   */
  maxCollisions?: Maybe<number>;
  /** If false, the answer's `events` is empty. By default true. */
  recordEvents?: Maybe<boolean>;
}

/** A ball at the end of a simulation, ready to be sent again. */
export interface SimulatedBall {
  type: 'circle';
  center: Vector;
  radius: number;
  velocity: Vector;
  mass?: number;
  fixed?: boolean;
  /** True if the ball is in a pocket, and otherwise as sent. */
  pocketed?: boolean;
  id?: Id;
  category?: number;
  mask?: number;
  group?: number;
}

/** One collision in a simulation, between the ball `a` and a ball, wall or pocket `b`. */
export interface CollisionEvent extends PairNames {
  time: number;
  /** `b` indexes `bodies` for a `body`, and otherwise `walls`. */
  kind: 'body' | 'wall' | 'pocket';
  point: Vector;
  /** From `a` to `b`. */
  normal: Vector;
  /** Acts on `b` along `normal`, and on `a` against it. It is 0 at a pocket. */
  impulse: number;
}

/** The answer of `sceneSimulate`: the state at `time`, when the run stopped, and the collisions until then. */
export interface Simulation {
  time: number;
  stoppedBy: 'duration' | 'maxCollisions' | 'crush';
  /** After a crush, the indexes of the crushed balls, which come back at rest. */
  crushed?: number[];
  collisions: number;
  /** How many collisions were made elastic in spite of `restitution`, to prevent inelastic collapse. */
  madeElastic: number;
  bodies: SimulatedBall[];
  events: CollisionEvent[];
}

/** The position of a body's origin, and the body's angle, at one time on its path. */
export interface Waypoint extends Vector {
  time: number;
  /** Radians, from +x toward +y. By default the previous waypoint's angle, or 0 for the first waypoint. */
  angle?: Maybe<number>;
}

/**
 * A body for `scenePaths`. A body with a `path` must be convex and have area, and is drawn in its own frame. A body
 * without one stands still as drawn.
 */
export type PathBody = Shape &
  Member &
  WallFields & {
    path?: Maybe<readonly Waypoint[]>;
    /** Until its path starts, the body waits at its first pose (`stay`, the default) or is not there (`absent`). */
    before?: Maybe<'stay' | 'absent'>;
    /** The same choice for the time after the path ends. */
    after?: Maybe<'stay' | 'absent'>;
  };

/** The request of `scenePaths`. */
export interface PathsRequest extends OnPlane {
  bodies: readonly PathBody[];
  /** A second list, whose bodies are paired with `bodies` but not with each other. */
  against?: Maybe<readonly PathBody[]>;
  /** Whether `bodies` are paired with each other too, where there is `against` or a map. By default true. */
  mutual?: Maybe<boolean>;
  /** The clearance that the bodies must keep. By default 0. */
  margin?: Maybe<number>;
  /** How finely separations are judged. By default 1e-6 × (`margin` + a moving body's reach from its origin). */
  tolerance?: Maybe<number>;
}

/** One unbroken stretch of time in which two bodies' separation is under the margin. */
export interface Conflict extends MutualPairNames {
  time: number;
  exitTime: number;
  point: Vector;
  collides: boolean;
  /** The least gap during the conflict, or 0 if the bodies meet. */
  clearance: number;
  closestTime: number;
}
