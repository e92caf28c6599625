import type {
  Contact,
  ContactStatus,
  Containment,
  ConvexShape,
  Maybe,
  Moving,
  Overlap,
  Posed,
  Shape,
  Vector,
} from './types.js';

export type Id = string | number;

/** Two bodies meet only if each one's `category` shares a bit with the other's `mask`. */
export interface Member {
  id?: Maybe<Id>;
  /** 32 bits; by default 1. */
  category?: Maybe<number>;
  /** 32 bits; by default all. */
  mask?: Maybe<number>;
  /** Members of one group never meet. An int32; 0 is none. */
  group?: Maybe<number>;
}

export type Body = Moving<Shape> &
  Member & {
    /** Makes a platform for `sceneSlide`: it stops only movers that arrive from this side. */
    oneWay?: Maybe<Vector>;
  };

declare const prepared: unique symbol;

/** Bodies that stand still, checked and indexed once. Only `prepareMap` makes one, and nothing changes it. */
export interface PreparedMap {
  readonly [prepared]: true;
}

/** A request as it is, or with a map whose bodies stand at the start of `List`, which may then be left out. */
export type WithMap<Request, List extends keyof Request> =
  Request | (Omit<Request, List> & { [Field in List]?: Maybe<Request[List]> } & { map: PreparedMap });

export interface SceneOverlapsRequest {
  bodies: readonly Body[];
  /** If sent, pairs are `bodies` × `against`. */
  against?: Maybe<readonly Body[]>;
  /** With `against` or a map, adds the pairs among `bodies`. By default false. */
  mutual?: Maybe<boolean>;
  margin?: Maybe<number>;
}

export interface SceneSweepRequest extends SceneOverlapsRequest {
  maxTime: number;
  /** Stops each of `bodies` at so many pairs that block. It needs `against` or a map, and can't go with `mutual`. */
  maxHits?: Maybe<number>;
}

export interface SceneNearestRequest {
  bodies: readonly Body[];
  /** Without it, each body is paired with the others of `bodies`. */
  against?: Maybe<readonly Body[]>;
  /** Inclusive. By default there is no limit. */
  maxDistance?: Maybe<number>;
  /** By default 1. */
  maxHits?: Maybe<number>;
}

export interface PairNames {
  a: number;
  b: number;
  idA?: Id;
  idB?: Id;
}

export interface MutualPairNames extends PairNames {
  /** Present where `b` indexes `bodies`, though the request has `against` or a map. */
  mutual?: boolean;
}

export interface OverlapPair extends MutualPairNames, Overlap {}

export interface IntersectionPair extends MutualPairNames {
  status: Overlap['status'];
}

/** Unless they are `apart`, the distance is 0 and the points are `null`. */
export interface NearestPair extends PairNames {
  status: Overlap['status'];
  distance: number;
  pointA: Vector | null;
  pointB: Vector | null;
}

export interface SweepPair extends MutualPairNames {
  status: ContactStatus;
  contact: Contact;
  nextBlocking?: Contact;
}

export interface SceneContainRequest {
  bodies: readonly Body[];
  containers: readonly Body[];
}

export interface ContainPair extends PairNames, Containment {}

export interface Ray {
  origin: Vector;
  direction: Vector;
  maxDistance?: Maybe<number>;
  /** By default 1. */
  maxHits?: Maybe<number>;
  mask?: Maybe<number>;
  group?: Maybe<number>;
  /** Indexes into `bodies`. */
  ignore?: Maybe<readonly number[]>;
}

export interface RaycastRequest {
  bodies: readonly Body[];
  rays: readonly Ray[];
}

export interface RayHit {
  body: number;
  id?: Id;
  distance: number;
  point: Vector;
  surfaceNormal: Vector;
  inside: boolean;
}

/** Makes a mover walk. */
export interface Character {
  up: Vector;
  /** The steepest floor, in radians under π/2. By default π/4. */
  maxSlope?: Maybe<number>;
  stepHeight?: Maybe<number>;
  /** By default, enough to follow any floor downhill. 0 turns snapping off. */
  snapDistance?: Maybe<number>;
}

export type Mover = Moving<ConvexShape> & Member & { ignore?: Maybe<readonly number[]>; character?: Maybe<Character> };

export interface SlideRequest {
  bodies: readonly Body[];
  movers: readonly Mover[];
  duration: number;
  /** Movers meet each other. They move in order, except that a follower lets its leader go first. */
  solidMovers?: Maybe<boolean>;
}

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

export interface Slide {
  id?: Id;
  displacement: Vector;
  velocity: Vector;
  stuck: boolean;
  /** Present where a moving body has squeezed it. */
  crushed?: boolean;
  /** For a character. */
  ground?: Ground | null;
  contacts: SlideContact[];
}

export interface Ball extends Member, Posed {
  type: 'circle';
  center: Vector;
  /** Above 0. */
  radius: number;
  velocity?: Maybe<Vector>;
  /** Above 0; by default 1. */
  mass?: Maybe<number>;
  /** It has infinite mass, and passes through walls and other fixed balls. */
  fixed?: Maybe<boolean>;
}

export interface SimulateRequest {
  bodies: readonly Ball[];
  /** They stand still. */
  walls?: Maybe<readonly Body[]>;
  duration: number;
  /** From 0 to 1; by default 1. */
  restitution?: Maybe<number>;
  /** By default 10,000. At most 100,000, or 1,000,000 without events. */
  maxCollisions?: Maybe<number>;
  /** By default true. */
  recordEvents?: Maybe<boolean>;
}

export interface SimulatedBall {
  type: 'circle';
  center: Vector;
  radius: number;
  velocity: Vector;
  mass?: number;
  fixed?: boolean;
  id?: Id;
  category?: number;
  mask?: number;
  group?: number;
}

export interface CollisionEvent extends PairNames {
  time: number;
  /** Whether `b` indexes `bodies` or `walls`. */
  kind: 'body' | 'wall';
  point: Vector;
  /** From `a` to `b`. */
  normal: Vector;
  /** Acts on `b` along `normal`, and on `a` against it. */
  impulse: number;
}

export interface Simulation {
  time: number;
  stoppedBy: 'duration' | 'maxCollisions';
  collisions: number;
  /** How many of them were elastic in spite of `restitution`, so that a burst would end. */
  madeElastic: number;
  bodies: SimulatedBall[];
  events: CollisionEvent[];
}

export interface Waypoint extends Vector {
  time: number;
  /** Radians, from +x toward +y. By default the previous one, at first 0. */
  angle?: Maybe<number>;
}

/** With a `path` it is convex, has area, and is drawn in its own frame. Without one it stands still as drawn. */
export type PathBody = Shape &
  Member & {
    path?: Maybe<readonly Waypoint[]>;
    /** Whether it waits at its first pose until its path starts. By default it does. */
    before?: Maybe<'stay' | 'absent'>;
    after?: Maybe<'stay' | 'absent'>;
  };

export interface PathsRequest {
  bodies: readonly PathBody[];
  /** A second list, whose bodies are paired with `bodies` but not with each other. */
  against?: Maybe<readonly PathBody[]>;
  /** Whether `bodies` are paired with each other too, where there is `against` or a map. By default true. */
  mutual?: Maybe<boolean>;
  margin?: Maybe<number>;
  tolerance?: Maybe<number>;
}

/** One unbroken stretch of time in which two bodies' separation is under the margin. */
export interface Conflict extends MutualPairNames {
  time: number;
  exitTime: number;
  point: Vector;
  collides: boolean;
  /** The least gap in it: 0 if they meet. */
  clearance: number;
  closestTime: number;
}
