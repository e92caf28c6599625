// Schemas are plain trees, which Ajv compiles as they are. A titled one becomes a named OpenAPI component.
import {
  type Static,
  type TArray,
  type TNumber,
  type TObject,
  type TOptional,
  type TProperties,
  type TSchema,
  type TUnsafe,
  Type,
} from '@sinclair/typebox';
import { MAX_MAGNITUDE } from '../../solver/limits.js';

const components = new Map<string, TSchema>();

/** A component as it was defined, without the description and nullability of any one use. */
export function componentNamed(title: string): TSchema {
  return components.get(title) as TSchema;
}

export function capitalized(name: string): string {
  return name[0].toUpperCase() + name.slice(1);
}

export function component<T extends TSchema>(title: string, description: string, schema: T): T {
  if (components.has(title)) throw new Error(`Two schemas are named ${title}`);
  const named = { ...schema, title, description };
  components.set(title, named);
  return named;
}

/** Part of a request: unknown fields are refused. */
export function closed<P extends TProperties>(title: string, description: string, fields: P): TObject<P> {
  return component(title, description, Type.Object(fields, { additionalProperties: false }));
}

/** Part of an answer: a later release may add fields. */
export function open<P extends TProperties>(title: string, description: string, fields: P): TObject<P> {
  return component(title, description, Type.Object(fields));
}

export function field<T extends TSchema>(schema: T, description: string): T {
  return { ...schema, description };
}

export function nullable<T extends TSchema>(schema: T, description: string): TUnsafe<Static<T> | null> {
  const values = schema.enum === undefined ? {} : { enum: [...schema.enum, null] };
  return Type.Unsafe<Static<T> | null>({ ...schema, ...values, type: [schema.type, 'null'].flat(), description });
}

export type Optional<T extends TSchema> = TOptional<TUnsafe<Static<T> | null>>;

/** The keyword that holds a field's default. Client generators would make a field with `default` a required one. */
export const DEFAULT = 'x-default';

/**
 * A request field that may be left out or `null`. If it then takes a fixed value, give that as `byDefault`, and the
 * description will end by stating it. `inWords` is for a value that reads badly as JSON.
 */
export function optional<T extends TSchema>(
  schema: T,
  description: string,
  byDefault?: Static<T>,
  inWords: string = typeof byDefault === 'string' ? `\`${byDefault}\`` : String(byDefault).replace('e+', 'e'),
): Optional<T> {
  if (byDefault === undefined) return Type.Optional(nullable(schema, description));
  return Type.Optional(nullable({ ...schema, [DEFAULT]: byDefault }, `${description} By default ${inWords}.`));
}

/** An answer field that is sometimes absent. */
export function sometimes<T extends TSchema>(schema: T, description: string): TOptional<TUnsafe<Static<T>>> {
  return Type.Optional(Type.Unsafe<Static<T>>(field(schema, description)));
}

export function oneOfWords<const W extends string>(words: readonly W[]): TUnsafe<W> {
  return Type.Unsafe<W>({ type: 'string', enum: words });
}

export function list<T extends TSchema>(items: T, description: string, maxItems?: number): TArray<T> {
  return Type.Array(items, maxItems === undefined ? { description } : { description, maxItems });
}

export function between(minimum: number, maximum: number): TNumber {
  return Type.Number({ format: 'double', minimum, maximum });
}

export const Coordinate = between(-MAX_MAGNITUDE, MAX_MAGNITUDE);
export const Size = between(0, MAX_MAGNITUDE);
export const Measure = Type.Number({ format: 'double' });
export const Flag = Type.Boolean();
export const Count = Type.Integer({ format: 'int32', minimum: 0 });
export const Text = Type.String();

export const Vector = closed('Vector', 'A point or a direction.', {
  x: field(Coordinate, 'Along the x axis.'),
  y: field(Coordinate, 'Along the y axis, which may point up or down.'),
});

export const MeasuredVector = open('MeasuredVector', 'A point or a direction in an answer.', {
  x: field(Measure, 'Along the x axis.'),
  y: field(Measure, 'Along the y axis.'),
});
