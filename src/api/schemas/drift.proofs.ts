// Checked by the compiler, and never run: each kind of drift between a schema and a solver's type must be an error.
import type { Static } from '@sinclair/typebox';
import type { AnyShape, Body, CircleShape, Maybe, Moving, Vector } from '../../solver/index.js';
import type { bodies } from './bodies.js';
import type { Drift, Proof } from './drift.js';
import type { MovingShape } from './shapes.js';

type FromShape<Solver> = Drift<Static<typeof MovingShape>, Solver, 'shape'>;
type WithCircle<Fields> = FromShape<Moving<Exclude<AnyShape, CircleShape> | ({ type: 'circle' } & Fields)>>;
type FromBodies<Solver> = Drift<Static<typeof bodies>, Solver, 'bodies'>;

export type Agreeing = [
  Proof<FromShape<Moving<AnyShape>>>,
  Proof<WithCircle<{ center: Vector; radius: number }>>,
  Proof<FromBodies<readonly Body<AnyShape>[]>>,
];

export type Drifting = [
  // @ts-expect-error A field is only in the schema.
  Proof<WithCircle<{ center: Vector }>>,
  // @ts-expect-error An optional field is only in the schema.
  Proof<FromShape<AnyShape>>,
  // @ts-expect-error An optional field is only in the solver's type.
  Proof<WithCircle<{ center: Vector; radius: number; angle?: Maybe<number> }>>,
  // @ts-expect-error A field is optional only in the solver's type.
  Proof<WithCircle<{ center: Vector; radius?: number }>>,
  // @ts-expect-error A field is optional only in the schema.
  Proof<FromShape<AnyShape & { velocity: Maybe<Vector> }>>,
  // @ts-expect-error Only the schema takes null.
  Proof<FromShape<AnyShape & { velocity?: Vector }>>,
  // @ts-expect-error A nested field is wider in the solver's type.
  Proof<WithCircle<{ center: { x: number | string; y: number }; radius: number }>>,
  // @ts-expect-error A field is untyped.
  Proof<WithCircle<{ center: Vector; radius: ReturnType<typeof JSON.parse> }>>,
  // @ts-expect-error A kind is only in the schema.
  Proof<FromShape<Moving<Exclude<AnyShape, CircleShape>>>>,
  // @ts-expect-error A kind is only in the solver's type.
  Proof<FromShape<Moving<AnyShape | { type: 'ellipse' }>>>,
  // @ts-expect-error A list's items differ.
  Proof<FromBodies<Moving<AnyShape>[]>>,
];
