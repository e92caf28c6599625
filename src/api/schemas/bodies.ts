import { Type } from '@sinclair/typebox';
import { MAX_BITS, MAX_ID_LENGTH, MAX_ITEMS, MIN_BITS } from '../../solver/limits.js';
import { between, Count, Flag, field, list, optional, sometimes, Vector } from './build.js';
import { ALL_KINDS, arcFields, shapeUnion, velocityField } from './shapes.js';

export const Id = Type.Unsafe<string | number>({
  type: ['string', 'integer'],
  maxLength: MAX_ID_LENGTH,
  minimum: Number.MIN_SAFE_INTEGER,
  maximum: Number.MAX_SAFE_INTEGER,
});

export const Bits = Type.Integer({ format: 'int64', minimum: MIN_BITS, maximum: MAX_BITS });

export const Group = Type.Integer({ format: 'int32', minimum: MIN_BITS, maximum: -MIN_BITS - 1 });

export const HitCount = Type.Integer({ format: 'int64', minimum: 1 });

export const memberFields = {
  id: optional(Id, 'Your name for it, sent back in answers: a string of up to 128 characters, or a safe integer.'),
  ...velocityField,
  category: optional(Bits, 'What it is: 32 bits, signed or not.', 1),
  mask: optional(
    Bits,
    "Two bodies meet only if each one's `category` shares a bit with the other's `mask`.",
    -1,
    'all bits',
  ),
  group: optional(
    Group,
    'Those with the same group never meet: the parts of one robot, or a shooter and its shots.',
    0,
    '0, which is none',
  ),
};

export const wallFields = {
  restitution: optional(
    between(0, 1),
    "For a wall of `/scene/simulate`, in place of the request's `restitution`. Other routes pass over it.",
  ),
  pocket: optional(
    Flag,
    'Makes a wall of `/scene/simulate` a pocket: it stops nothing, and a ball whose centre reaches it leaves the run. ' +
      'Other routes pass over it.',
    false,
  ),
};

export const Body = shapeUnion('Body', 'A shape in a scene.', ALL_KINDS, {
  ...memberFields,
  ...arcFields,
  oneWay: optional(
    Vector,
    'Makes a platform for `/scene/slide`: it stops a mover only where the contact faces within 80° of this. ' +
      'To overlaps, sweeps and rays it is an ordinary body.',
  ),
  ...wallFields,
});

export const bodies = list(Body, 'Up to 100,000 bodies. Answers name them by index.', MAX_ITEMS);

/** Marks a list whose bodies are refused if they speed up or brake. It is a symbol, so that they are still plain `Body`s to a client. */
export const REFUSES_ARCS: unique symbol = Symbol('refuses arcs');

/** The bodies of a route that would get a wrong answer if it passed over their `acceleration` or `braking`. */
export const steadyBodies: typeof bodies = { ...bodies, [REFUSES_ARCS]: true };

export const ignore = optional(
  Type.Array(Count, { maxItems: MAX_ITEMS }),
  'Indexes into `bodies` to pass through, such as its own body.',
);

export const bodyNames = {
  body: field(Count, 'The index into `bodies`.'),
  id: sometimes(Id, "The body's `id`, if it has one."),
};

export const pairIds = {
  idA: sometimes(Id, 'The `id` of `a`, if it has one.'),
  idB: sometimes(Id, 'The `id` of `b`, if it has one.'),
};
