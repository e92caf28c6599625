import { type Static, type TObject, type TProperties, type TUnsafe, Type } from '@sinclair/typebox';
import { MAX_ANGLE, MAX_MAGNITUDE, MAX_VERTICES, MIN_VERTICES } from '../../solver/limits.js';
import { GEOMETRY_TYPES } from '../../solver/read/geojson-advice.js';
import { RECT_FORMS } from '../../solver/read/rect.js';
import {
  between,
  Coordinate,
  capitalized,
  closed,
  component,
  Flag,
  field,
  list,
  nullable,
  oneOfWords,
  open,
  optional,
  Size,
  Text,
  Vector,
} from './build.js';
import { shapeOrBody } from './null-fields.js';

const circleFields = {
  center: field(Vector, 'The centre.'),
  radius: field(Size, 'The radius. 0 makes a point.'),
};

// One flat schema: a union of the three forms would give a dozen errors for one mistake.
const rectFields = {
  min: optional(Vector, 'A corner. Goes with `max`.'),
  max: optional(Vector, 'The opposite corner. The two may come in any order.'),
  center: optional(Vector, 'The centre. Goes with `width` and `height`.'),
  x: optional(Coordinate, 'The least x. Goes with `y`, `width` and `height`.'),
  y: optional(Coordinate, 'The least y.'),
  width: optional(Size, 'The size along x.'),
  height: optional(Size, 'The size along y.'),
};

export const velocityField = { velocity: optional(Vector, 'Distance a unit of time.', { x: 0, y: 0 }, 'zero') };

export const arcFields = {
  acceleration: optional(Vector, 'For a sweep: a constant acceleration, such as gravity or thrust.'),
  braking: optional(
    Size,
    "For a sweep: the rate at which it slows along its velocity, until it stops for good. It can't go with `acceleration`.",
  ),
  delay: optional(Size, 'How long it coasts before its `acceleration` or `braking` begins: a reaction time.', 0),
};

const MAY_BE_TAGGED = 'May be left out. It lets one object serve on every route.';
export const circleTag = { type: optional(oneOfWords(['circle']), MAY_BE_TAGGED) };
const rectTag = { type: optional(oneOfWords(['rect']), MAY_BE_TAGGED) };

/** So that an angle is refused with a word on where it goes. The OpenAPI document and the static type leave it out. */
const noAngle: Record<never, never> = { angle: Type.Optional(Type.Null()) };

/** Said again wherever a rect is used: there the field's description hides the schema's. */
export const IN_RECT_FORMS = `in one of three forms: ${RECT_FORMS}.`;

export const Circle = shapeOrBody('Circle', 'A solid circle.', { ...circleTag, ...circleFields });
export const Rect = shapeOrBody('Rect', `A solid upright rect, ${IN_RECT_FORMS}`, {
  ...rectTag,
  ...rectFields,
  ...noAngle,
});
export const MovingCircle = shapeOrBody('MovingCircle', 'A circle with a velocity.', {
  ...Circle.properties,
  ...velocityField,
});
export const MovingRect = shapeOrBody('MovingRect', `An upright rect with a velocity, ${IN_RECT_FORMS}`, {
  ...Rect.properties,
  ...velocityField,
});

const ends = { from: field(Vector, 'One end.'), to: field(Vector, 'The other end.') };

const angle = optional(
  between(-MAX_ANGLE, MAX_ANGLE),
  'Radians about `center`, from +x toward +y. Within 1e-12 of a quarter turn it is exactly that.',
  0,
);

const vertices = Type.Array(Vector, {
  minItems: MIN_VERTICES,
  maxItems: MAX_VERTICES,
  description:
    'In order round the outline, either way. Repeated and collinear vertices are fine; for a dent, send a `region`.',
});

/** The members of a union, by their `type`. */
export type Kinds = Record<string, [description: string, fields: TProperties]>;

export const CONVEX_KINDS = {
  circle: ['A solid circle.', circleFields],
  rect: [`A solid rect, ${IN_RECT_FORMS} The centred form may be turned.`, { ...rectFields, angle }],
  point: ['A point.', Vector.properties],
  segment: ['A line segment of no thickness.', ends],
  capsule: ['A segment grown all round.', { ...ends, radius: field(Size, 'Half the thickness.') }],
  polygon: ['A solid convex polygon.', { vertices, radius: optional(Size, 'Grows and rounds it.', 0) }],
} satisfies Kinds;

const TileSize = Type.Number({ format: 'double', exclusiveMinimum: 0, maximum: MAX_MAGNITUDE });

const GeoJsonGeometry = open(
  'GeoJsonGeometry',
  'An RFC 7946 geometry, as it is. Heights, `bbox` and foreign members are passed over.',
  {
    type: field(oneOfWords(GEOMETRY_TYPES), 'A Multi kind or a collection is one shape: the union of its parts.'),
    coordinates: optional(
      Type.Array(Type.Unknown()),
      'Up to 100,000 positions `[x, y]`, nested as the type asks. Rings need no cleaning. With none, the shape is empty.',
    ),
    geometries: optional(
      Type.Array(Type.Unknown()),
      "A GeometryCollection's members. If any has area, its points and lines must stay within that area, unless it is a container.",
    ),
  },
);

export const ALL_KINDS = {
  ...CONVEX_KINDS,
  region: [
    "Any solid outline, with holes and islands: each point from which a ray crosses the rings an odd number of times (SVG's even-odd rule).",
    {
      rings: list(
        Type.Array(Vector, { minItems: MIN_VERTICES }),
        'Up to 100,000 vertices in all. A ring within a ring is a hole, so the rings of a GeoJSON MultiPolygon go in one list. ' +
          'Winding, closing vertices, repeats and crossings need no cleaning. A stretch that is run along twice is no outline.',
      ),
      inverted: optional(Flag, 'It is solid outside: a room, a pool table.', false),
    },
  ],
  chain: [
    'A polyline: a capsule for each link. It has no inside, even when it closes.',
    {
      vertices: Type.Array(Vector, { minItems: 2, description: 'Up to 100,000, in order along it.' }),
      radius: optional(Size, 'Half the thickness.', 0),
    },
  ],
  tiles: [
    'The region of the solid tiles of a map, with no seams. Corners are worked out in decimals: 3 × 1.2 is 3.6.',
    {
      x: field(Coordinate, 'Where each row starts.'),
      y: field(Coordinate, 'Where row 0 starts. Later rows lie toward +y.'),
      tileWidth: field(TileSize, 'Above 0.'),
      tileHeight: field(TileSize, 'Above 0.'),
      rows: list(
        Text,
        'One character (a code point) a tile. Rows may differ in length. Up to 16,000,000 tiles a request.',
      ),
      solid: field(Text, 'The characters of the solid tiles, such as `#@`.'),
    },
  ],
  geojson: [
    'A GeoJSON geometry. For longitude, latitude and metres, send the request with `"space": "earth"`. ' +
      'An empty one meets nothing in a scene.',
    {
      geometry: nullable(GeoJsonGeometry, "A feature's `geometry`. With `null` the shape is empty."),
      inverted: optional(Flag, 'For a geometry with area: it is solid outside.', false),
      radius: optional(Size, 'For points and lines: grows them all round.', 0),
    },
  ],
} satisfies Kinds;

const Pose = closed('Pose', 'Mirrors a shape if asked, turns it about the origin, and then moves it.', {
  x: optional(Coordinate, 'The move along x.', 0),
  y: optional(Coordinate, 'The move along y.', 0),
  angle: optional(
    between(-MAX_ANGLE, MAX_ANGLE),
    'Radians, from +x toward +y. Within 1e-12 of a quarter turn it is exactly that.',
    0,
  ),
  mirror: optional(Flag, 'Turns x into −x, exactly, before the turn.', false),
});

export const poseField = {
  pose: optional(
    Pose,
    'Places a shape that is drawn in its own frame. Directions, such as `velocity`, are not mirrored or turned.',
  ),
};

export function tagField<const Name extends string>(name: Name): TUnsafe<Name> {
  return field(oneOfWords([name]), `Always \`${name}\`.`);
}

/** What `shapeUnion` accepts. TypeBox has no `oneOf`, so this spreads the same tables at the level of types. */
type ShapeOf<K extends Kinds, More extends TProperties> = {
  [Name in keyof K]: Static<TObject<{ type: TUnsafe<Name> } & Omit<K[Name][1], keyof More> & typeof poseField & More>>;
}[keyof K];

/** A shape of one of `kinds`, with more fields. Its members are named as `CircleBody` is for `Body`. */
export function shapeUnion<K extends Kinds, More extends TProperties>(
  title: string,
  description: string,
  kinds: K,
  more: More,
): TUnsafe<ShapeOf<K, More>> {
  const oneOf = Object.entries(kinds).map(([name, [about, fields]]) =>
    shapeOrBody(capitalized(name) + title, about, { type: tagField(name), ...fields, ...poseField, ...more }),
  );
  return component(title, description, Type.Unsafe({ type: 'object', oneOf }));
}

export const Shape = shapeUnion('Shape', 'Any shape.', ALL_KINDS, {});
export const MovingShape = shapeUnion('MovingShape', 'Any shape, with a velocity.', ALL_KINDS, {
  ...velocityField,
  ...arcFields,
});
