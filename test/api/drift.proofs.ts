// Checked by the compiler, and never run: each kind of drift between a schema and a solver's type must be an error.
import type { Static } from '@sinclair/typebox';
import type { bodies } from '../../src/api/schemas/bodies.js';
import type { Drift, Proof } from '../../src/api/schemas/drift.js';
import type { MovingShape } from '../../src/api/schemas/shapes.js';
import type { Arc, Body, CircleShape, Maybe, Moving, Posed, Shape, Vector } from '../../src/solver/index.js';

type FromShape<Solver> = Drift<Static<typeof MovingShape>, Solver & Arc, 'shape'>;
type WithCircle<Fields> = FromShape<Moving<Exclude<Shape, CircleShape> | ({ type: 'circle' } & Posed & Fields)>>;
type FromBodies<Solver> = Drift<Static<typeof bodies>, Solver, 'bodies'>;

export type Agreeing = [
  Proof<FromShape<Moving<Shape>>>,
  Proof<WithCircle<{ center: Vector; radius: number }>>,
  Proof<FromBodies<readonly Body[]>>,
];

export type Drifting = [
  // @ts-expect-error A field is only in the schema.
  Proof<WithCircle<{ center: Vector }>>,
  // @ts-expect-error An optional field is only in the schema.
  Proof<FromShape<Shape>>,
  // @ts-expect-error An optional field is only in the solver's type.
  Proof<WithCircle<{ center: Vector; radius: number; angle?: Maybe<number> }>>,
  // @ts-expect-error A field is optional only in the solver's type.
  Proof<WithCircle<{ center: Vector; radius?: number }>>,
  // @ts-expect-error A field is optional only in the schema.
  Proof<FromShape<Shape & { velocity: Maybe<Vector> }>>,
  // @ts-expect-error Only the schema takes null.
  Proof<FromShape<Shape & { velocity?: Vector }>>,
  // @ts-expect-error A nested field is wider in the solver's type.
  Proof<WithCircle<{ center: { x: number | string; y: number }; radius: number }>>,
  // @ts-expect-error A field is untyped.
  Proof<WithCircle<{ center: Vector; radius: ReturnType<typeof JSON.parse> }>>,
  // @ts-expect-error A kind is only in the schema.
  Proof<FromShape<Moving<Exclude<Shape, CircleShape>>>>,
  // @ts-expect-error A kind is only in the solver's type.
  Proof<FromShape<Moving<Shape | { type: 'ellipse' }>>>,
  // @ts-expect-error A list's items differ.
  Proof<FromBodies<Moving<Shape>[]>>,
];
