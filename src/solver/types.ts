/** An optional field. `null` means "left out". */
export type Maybe<T> = T | null | undefined;

export interface Vector {
  x: number;
  y: number;
}

export interface Circle {
  type?: Maybe<'circle'>;
  center: Vector;
  radius: number;
}

/** Give one form: `min`, `max` · `center`, `width`, `height` · `x`, `y`, `width`, `height`. */
export interface Rect {
  type?: Maybe<'rect'>;
  min?: Maybe<Vector>;
  max?: Maybe<Vector>;
  center?: Maybe<Vector>;
  x?: Maybe<number>;
  y?: Maybe<number>;
  width?: Maybe<number>;
  height?: Maybe<number>;
}

/** Mirrors a shape if asked, turns it by `angle` about the origin, then moves it by `x` and `y`. Each is by default 0. */
export interface Pose {
  x?: Maybe<number>;
  y?: Maybe<number>;
  /** Radians, from +x toward +y. */
  angle?: Maybe<number>;
  /** Turns x into −x, before the turn. */
  mirror?: Maybe<boolean>;
}

export interface Posed {
  /** The shape is drawn in its own frame, and this places it. */
  pose?: Maybe<Pose>;
}

export interface CircleShape extends Circle, Posed {
  type: 'circle';
}

export interface RectShape extends Rect, Posed {
  type: 'rect';
  /** Radians about `center`, from +x toward +y. */
  angle?: Maybe<number>;
}

export interface PointShape extends Vector, Posed {
  type: 'point';
}

export interface SegmentShape extends Posed {
  type: 'segment';
  from: Vector;
  to: Vector;
}

export interface CapsuleShape extends Posed {
  type: 'capsule';
  from: Vector;
  to: Vector;
  radius: number;
}

export interface PolygonShape extends Posed {
  type: 'polygon';
  /** 3 to 256, convex, in either winding. */
  vertices: readonly Vector[];
  radius?: Maybe<number>;
}

export type ConvexShape = CircleShape | RectShape | PointShape | SegmentShape | CapsuleShape | PolygonShape;

/** Each point from which a ray crosses the rings an odd number of times, and their outline. */
export interface RegionShape extends Posed {
  type: 'region';
  rings: readonly (readonly Vector[])[];
  /** It is solid outside: a room. */
  inverted?: Maybe<boolean>;
}

/** A polyline: a capsule for each link. */
export interface ChainShape extends Posed {
  type: 'chain';
  vertices: readonly Vector[];
  radius?: Maybe<number>;
}

/** The region of the tiles whose character is in `solid`. Row 0 starts at `y`, and later rows lie toward +y. */
export interface TilesShape extends Posed {
  type: 'tiles';
  x: number;
  y: number;
  tileWidth: number;
  tileHeight: number;
  rows: readonly string[];
  solid: string;
}

/** As in RFC 7946: a Point, LineString, MultiLineString, Polygon or MultiPolygon. Its other members are passed over. */
export interface GeoJsonGeometry {
  type: string;
  coordinates?: Maybe<readonly unknown[]>;
}

/** A region, a chain or a point, written as GeoJSON. Positions are flat x and y. */
export interface GeoJsonShape extends Posed {
  type: 'geojson';
  /** With `null` it meets nothing. */
  geometry: GeoJsonGeometry | null;
  /** For an area: it is solid outside. */
  inverted?: Maybe<boolean>;
  /** For a point or a line: grows it all round. */
  radius?: Maybe<number>;
}

/** A shape that need not be convex. */
export type OutlineShape = RegionShape | ChainShape | TilesShape | GeoJsonShape;

export type Shape = ConvexShape | OutlineShape;

export type Moving<T> = T & { velocity?: Maybe<Vector> };

export interface OverlapRequest {
  a: Shape;
  b: Shape;
}

export interface CircleCircleRequest {
  a: Circle;
  b: Circle;
}

export interface CircleRectRequest {
  circle: Circle;
  rect: Rect;
}

export interface Overlap {
  intersects: boolean;
  status: 'apart' | 'touching' | 'overlapping';
  /** The gap, or minus the shortest distance that parts the shapes. */
  separation: number;
  /** Length 1, from the first shape to the second. */
  normal: Vector;
  pointA: Vector;
  pointB: Vector;
  /** With an outline: the search for the parting move gave up, so `separation` is only as deep as is certain. */
  approximate?: boolean;
}

export interface CircleRectOverlap extends Overlap {
  /** The point of the solid rect nearest the circle's centre. */
  closestPoint: Vector;
}

export interface SweepRequest<T> {
  a: Moving<T>;
  b: Moving<T>;
  /** Inclusive. By default 1e40. */
  maxTime?: Maybe<number>;
  /** Has a miss say how near it comes. */
  closest?: Maybe<boolean>;
}

export interface ShapesSweepRequest extends SweepRequest<Shape> {
  /** Grows `a` all round. */
  margin?: Maybe<number>;
}

export interface Contact {
  time: number;
  /** When the shapes would part if they passed through each other; `null` for never. */
  exitTime: number | null;
  /** The shapes are closing along `normal`. */
  blocking: boolean;
  normal: Vector;
  separation: number;
  point: Vector;
  /** One point, or the two ends of a shared stretch. */
  points: Vector[];
  /** As in `Overlap`. */
  approximate?: boolean;
}

export interface CenteredContact extends Contact {
  centerA: Vector;
  centerB: Vector;
}

export type ContactStatus = 'hit' | 'touching' | 'overlapping';

/** The least gap from time 0 to `maxTime`, less the margin, and the earliest time at which it is reached. */
export interface Closest {
  time: number;
  separation: number;
}

export type Sweep<C = Contact> =
  { status: ContactStatus; contact: C; closest?: undefined } | { status: 'miss'; contact: null; closest?: Closest };

export type ShapesSweep = Sweep & {
  /** With an outline, where `contact` doesn't block: the first contact that does. */
  nextBlocking?: Contact;
};

export interface ContainRequest {
  shape: Shape;
  container: Shape;
}

export interface Containment {
  contained: boolean;
  status: 'inside' | 'flush' | 'crossing' | 'outside';
  /** The distance to the container's outline, if it is contained. */
  clearance: number | null;
}

export interface Axis {
  overlap: 'never' | 'always' | 'interval';
  entry: number | null;
  exit: number | null;
}

export type AabbSweep = Sweep<CenteredContact> & { axes: { x: Axis; y: Axis } };

export interface ElasticBody {
  type?: Maybe<'circle'>;
  center?: Maybe<Vector>;
  velocity?: Maybe<Vector>;
  radius?: Maybe<number>;
  /** By default 1. */
  mass?: Maybe<number>;
  /** Has infinite mass and keeps its velocity. */
  fixed?: Maybe<boolean>;
}

export interface ElasticRequest {
  a: ElasticBody;
  b: ElasticBody;
  restitution?: Maybe<number>;
  normal?: Maybe<Vector>;
  maxTime?: Maybe<number>;
}

export interface BouncedBody {
  type?: 'circle';
  center?: Vector;
  velocity: Vector;
  radius?: number;
  mass?: number;
  fixed?: boolean;
}

export interface ElasticResponse {
  status: 'bounced' | 'separating' | 'miss';
  time: number | null;
  normal: Vector | null;
  impulse: number;
  a: BouncedBody;
  b: BouncedBody;
  kineticEnergy: { before: number; after: number };
}

export interface RigidBody {
  /** The centre of mass. */
  center: Vector;
  velocity?: Maybe<Vector>;
  /** Radians a unit of time, from +x toward +y. */
  angularVelocity?: Maybe<number>;
  /** By default 1. */
  mass?: Maybe<number>;
  /** About its centre. Without it, the spin can't change. */
  inertia?: Maybe<number>;
  /** Keeps its velocity and its spin. */
  fixed?: Maybe<boolean>;
}

export interface RigidRequest {
  a: RigidBody;
  b: RigidBody;
  point: Vector;
  /** From `a` to `b`. */
  normal: Vector;
  restitution?: Maybe<number>;
  friction?: Maybe<number>;
}

export interface StruckBody {
  center: Vector;
  velocity: Vector;
  angularVelocity: number;
  mass?: number;
  inertia?: number;
  fixed?: boolean;
}

export interface RigidResponse {
  status: 'bounced' | 'separating';
  /** On `b`, along the normal. */
  impulse: number;
  /** On `b`, along the normal turned a quarter from +x toward +y. */
  frictionImpulse: number;
  a: StruckBody;
  b: StruckBody;
  kineticEnergy: { before: number; after: number };
}

export interface BatchRequest<Query> {
  queries: readonly Query[];
}

/** Why one query of a batch has no answer. Its pointers start at `/queries/N`. */
export interface QueryFailure {
  readonly title: string;
  readonly status: number;
  readonly code: string;
  readonly detail: string;
  readonly errors: { pointer: string; detail: string }[];
}

/** Just one of the two is present. */
export type BatchResult<Answer> = { answer: Answer; error?: undefined } | { answer?: undefined; error: QueryFailure };

export interface Batch<Answer> {
  failed: number;
  results: BatchResult<Answer>[];
}
