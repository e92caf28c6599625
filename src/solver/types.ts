/**
 * An optional field. `null` means "left out", except for the `mass` of a body that is not fixed, where it is refused.
 */
export type Maybe<T> = T | null | undefined;

/** A point, a direction or a velocity. The y axis may point up or down. */
export interface Vector {
  x: number;
  y: number;
}

/** A circle for the functions that take only circles, where `type` is optional. A radius of 0 makes a point. */
export interface Circle {
  type?: Maybe<'circle'>;
  center: Vector;
  radius: number;
}

/**
 * An axis-aligned rectangle, in one of three forms: `{min, max}`, `{center, width, height}` or `{x, y, width, height}`.
 */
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

/**
 * Places a shape: mirrors it if asked, rotates it by `angle` about the origin, then moves it by `x` and `y`. The
 * numbers are 0 by default.
 */
export interface Pose {
  x?: Maybe<number>;
  y?: Maybe<number>;
  /** Radians, from +x toward +y. */
  angle?: Maybe<number>;
  /** Negates x, before the rotation. */
  mirror?: Maybe<boolean>;
}

/** What every shape has, so that it can be moved without rewriting its coordinates. */
export interface Posed {
  /** Places the shape, which is then drawn in its own frame. */
  pose?: Maybe<Pose>;
}

/** A circle, as a `Shape`. */
export interface CircleShape extends Circle, Posed {
  type: 'circle';
}

/** A rectangle, as a `Shape`. Only the form with a `center` can have an `angle`. */
export interface RectShape extends Rect, Posed {
  type: 'rect';
  /** Radians about `center`, from +x toward +y. */
  angle?: Maybe<number>;
}

/** A single point. */
export interface PointShape extends Vector, Posed {
  type: 'point';
}

/** A line segment, with no thickness. */
export interface SegmentShape extends Posed {
  type: 'segment';
  from: Vector;
  to: Vector;
}

/** A segment that is grown all round by `radius`. */
export interface CapsuleShape extends Posed {
  type: 'capsule';
  from: Vector;
  to: Vector;
  radius: number;
}

/** A convex polygon, which a `radius` grows and rounds. For a concave one, use a `RegionShape`. */
export interface PolygonShape extends Posed {
  type: 'polygon';
  /** From 3 to 256 vertices, in either winding. */
  vertices: readonly Vector[];
  radius?: Maybe<number>;
}

/** Any convex shape. Movers, and bodies with a path, must be one of these. */
export type ConvexShape = CircleShape | RectShape | PointShape | SegmentShape | CapsuleShape | PolygonShape;

/**
 * Any area, with holes or in several pieces. The even-odd rule says what is inside its rings. The boundary is included.
 */
export interface RegionShape extends Posed {
  type: 'region';
  rings: readonly (readonly Vector[])[];
  /** Makes the outside solid instead, as for a room. */
  inverted?: Maybe<boolean>;
}

/** A polyline. With a `radius`, each link is a capsule. */
export interface ChainShape extends Posed {
  type: 'chain';
  vertices: readonly Vector[];
  radius?: Maybe<number>;
}

/**
 * A tile map, with one character a tile. A tile is solid if its character is in `solid`. Row 0 starts at `y`, and later
 * rows lie toward +y.
 */
export interface TilesShape extends Posed {
  type: 'tiles';
  x: number;
  y: number;
  tileWidth: number;
  tileHeight: number;
  rows: readonly string[];
  solid: string;
}

/** An RFC 7946 geometry of any type. Other members are ignored. */
export interface GeoJsonGeometry {
  type: string;
  coordinates?: Maybe<readonly unknown[]>;
  /** The members of a GeometryCollection. */
  geometries?: Maybe<readonly unknown[]>;
}

/** A GeoJSON geometry as one shape: the union of its parts. */
export interface GeoJsonShape extends Posed {
  type: 'geojson';
  /** A `null` geometry makes an empty shape. */
  geometry: GeoJsonGeometry | null;
  /** Makes the outside solid instead. Only for a geometry with area. */
  inverted?: Maybe<boolean>;
  /** Grows the shape all round. Only for points and lines. */
  radius?: Maybe<number>;
}

/** A shape that need not be convex. */
export type OutlineShape = RegionShape | ChainShape | TilesShape | GeoJsonShape;

/** Any shape. Its `type` says which. */
export type Shape = ConvexShape | OutlineShape;

/** Adds an optional velocity, in distance a unit of time. By default it is zero. */
export type Moving<T> = T & { velocity?: Maybe<Vector> };

/** On the `plane`, positions are flat x and y. On the `earth` they are longitude and latitude, and lengths are metres. */
export type Space = 'plane' | 'earth';

/** A request that may be on the plane or on the Earth. */
export interface InSpace {
  /** By default the plane. GeoJSON that may be longitude and latitude needs it, wherever it would change the answer. */
  space?: Maybe<Space>;
}

/** A request that can only be on the plane. */
export interface OnPlane {
  /** Says that GeoJSON which could be longitude and latitude is flat x and y. */
  space?: Maybe<'plane'>;
}

/** The request of `overlapShapes`. */
export interface OverlapRequest extends OnPlane {
  a: Shape;
  b: Shape;
}

/** The request of `overlapCircleCircle`. */
export interface CircleCircleRequest {
  a: Circle;
  b: Circle;
}

/** The request of `overlapCircleRect`. The circle is the first shape. */
export interface CircleRectRequest {
  circle: Circle;
  rect: Rect;
}

/** Whether two still shapes meet, and how far apart or how deep they are. `status` is exact. */
export interface Overlap {
  intersects: boolean;
  status: 'apart' | 'touching' | 'overlapping';
  /** The gap, or minus the shortest distance that parts the shapes. */
  separation: number;
  /** Length 1, from the first shape to the second. */
  normal: Vector;
  /** On the first shape's boundary. `pointB`, on the second's, is `pointA` + `separation` × `normal`. */
  pointA: Vector;
  pointB: Vector;
  /**
   * Present and true if the search for an outline's penetration depth gave up. The true depth is then at least that
   * given.
   */
  approximate?: boolean;
}

/** The answer of `overlapCircleRect`. */
export interface CircleRectOverlap extends Overlap {
  /** The point of the solid rect nearest the circle's centre. */
  closestPoint: Vector;
}

/** Two shapes that move at constant velocities: the request of `sweepAabb` and `sweepCircleCircle`. */
export interface SweepRequest<T> {
  a: Moving<T>;
  b: Moving<T>;
  /** Time runs from 0 to this, inclusive. By default 1e40. */
  maxTime?: Maybe<number>;
  /** If true, a miss reports its closest approach. */
  closest?: Maybe<boolean>;
}

/** A change of velocity, for `sweepShapes` and `sceneSweep`. Send at most one of `acceleration` and `braking`. */
export interface Arc {
  /** Constant, such as gravity or thrust. */
  acceleration?: Maybe<Vector>;
  /** The rate at which the shape slows along its velocity, until it stops for good. */
  braking?: Maybe<number>;
  /** How long the shape coasts before either begins. By default 0. */
  delay?: Maybe<number>;
}

/** The request of `sweepShapes`. */
export interface ShapesSweepRequest extends SweepRequest<Shape & Arc>, OnPlane {
  /** Grows `a` all round. */
  margin?: Maybe<number>;
}

/** When and where two moving shapes meet. `normal` has length 1, and points from `a` to `b`. */
export interface Contact {
  time: number;
  /** When the shapes would part if they passed through each other; `null` for never. */
  exitTime: number | null;
  /** Whether the shapes are closing along `normal`. False for a graze, a slide or a parting. */
  blocking: boolean;
  normal: Vector;
  /** Minus the depth if the shapes already overlap, and otherwise 0. */
  separation: number;
  point: Vector;
  /** One point, or the two ends of the segment along which the shapes touch. */
  points: Vector[];
  /** As in `Overlap`. */
  approximate?: boolean;
}

/** A contact of two circles or two rects, with their centres at `time`. */
export interface CenteredContact extends Contact {
  centerA: Vector;
  centerB: Vector;
}

/** `hit` if the shapes start apart and meet later. The other two say how they already meet at time 0. */
export type ContactStatus = 'hit' | 'touching' | 'overlapping';

/**
 * The closest approach of a miss: the least gap up to `maxTime`, less the margin, and when that gap is first reached.
 */
export interface Closest {
  time: number;
  separation: number;
}

/** The answer to a sweep: the first contact, or a miss. */
export type Sweep<C = Contact> =
  { status: ContactStatus; contact: C; closest?: undefined } | { status: 'miss'; contact: null; closest?: Closest };

/** A contact of `sweepShapes` or `sceneSweep`. If either shape has an `Arc`, it gives their velocities at `time`. */
export interface ShapesContact extends Contact {
  velocityA?: Vector;
  velocityB?: Vector;
}

/** The answer of `sweepShapes`. */
export type ShapesSweep = Sweep<ShapesContact> & {
  /** The first blocking contact, if `contact` itself doesn't block. Only outlines and arcs can have one. */
  nextBlocking?: ShapesContact;
};

/** The request of `containShapes`. The container must have area, and can't be a chain. */
export interface ContainRequest extends InSpace {
  shape: Shape;
  container: Shape;
}

/** Whether a shape is in a container. `flush` means contained, and touching the container's boundary. */
export interface Containment {
  contained: boolean;
  status: 'inside' | 'flush' | 'crossing' | 'outside';
  /** The distance to the container's boundary, or `null` if the shape is not contained or the container is the whole globe. */
  clearance: number | null;
}

/** When two moving rects overlap along one axis. `entry` and `exit` are `null` unless `overlap` is `interval`. */
export interface Axis {
  overlap: 'never' | 'always' | 'interval';
  entry: number | null;
  exit: number | null;
}

/** The answer of `sweepAabb`: a sweep, and the result for each axis alone. */
export type AabbSweep = Sweep<CenteredContact> & { axes: { x: Axis; y: Axis } };

/** A particle or a disc, with no spin, for `responseElastic`. */
export interface ElasticBody {
  type?: Maybe<'circle'>;
  center?: Maybe<Vector>;
  velocity?: Maybe<Vector>;
  radius?: Maybe<number>;
  /** By default 1. */
  mass?: Maybe<number>;
  /** A fixed body has infinite mass and keeps its velocity. */
  fixed?: Maybe<boolean>;
}

/**
 * The request of `responseElastic`. The bodies bounce along `normal` if it is sent, or else along their line of
 * centres. In that case, bodies with radii first travel to their contact.
 */
export interface ElasticRequest {
  a: ElasticBody;
  b: ElasticBody;
  restitution?: Maybe<number>;
  normal?: Maybe<Vector>;
  maxTime?: Maybe<number>;
}

/** An `ElasticBody` after the collision, ready to be sent again. */
export interface BouncedBody {
  type?: 'circle';
  center?: Vector;
  velocity: Vector;
  radius?: number;
  mass?: number;
  fixed?: boolean;
}

/** The answer of `responseElastic`. `impulse` acts on `b` along `normal`, and on `a` against it. */
export interface ElasticResponse {
  status: 'bounced' | 'separating' | 'miss';
  time: number | null;
  normal: Vector | null;
  impulse: number;
  a: BouncedBody;
  b: BouncedBody;
  kineticEnergy: { before: number; after: number };
}

/** A body that can spin, for `responseRigid`. */
export interface RigidBody {
  /** The centre of mass. */
  center: Vector;
  velocity?: Maybe<Vector>;
  /** Radians a unit of time, from +x toward +y. */
  angularVelocity?: Maybe<number>;
  /** By default 1. */
  mass?: Maybe<number>;
  /** The moment of inertia about `center`. If it is left out, the spin can't change. */
  inertia?: Maybe<number>;
  /** A fixed body keeps its velocity and its spin. */
  fixed?: Maybe<boolean>;
}

/** The request of `responseRigid`: two bodies in contact at `point`. `friction` is Coulomb's coefficient. */
export interface RigidRequest {
  a: RigidBody;
  b: RigidBody;
  point: Vector;
  /** The contact normal, from `a` to `b`, of any length but 0. */
  normal: Vector;
  restitution?: Maybe<number>;
  friction?: Maybe<number>;
}

/** A `RigidBody` after the impact, ready to be sent again. */
export interface StruckBody {
  center: Vector;
  velocity: Vector;
  angularVelocity: number;
  mass?: number;
  inertia?: number;
  fixed?: boolean;
}

/** The answer of `responseRigid`. Bodies that are `separating` are not closing at `point`, and so are unchanged. */
export interface RigidResponse {
  status: 'bounced' | 'separating';
  /** The impulse on `b` along the normal. */
  impulse: number;
  /** The impulse on `b` along the tangent, which is the normal turned a quarter from +x toward +y. */
  frictionImpulse: number;
  a: StruckBody;
  b: StruckBody;
  kineticEnergy: { before: number; after: number };
}

/** The request of a batch function, such as `overlapShapesBatch`: many independent queries. */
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

/** The outcome of one query in a batch: either its answer or its error. */
export type BatchResult<Answer> = { answer: Answer; error?: undefined } | { answer?: undefined; error: QueryFailure };

/** The answer of a batch function: a result for each query, in order, and how many of them `failed`. */
export interface Batch<Answer> {
  failed: number;
  results: BatchResult<Answer>[];
}
