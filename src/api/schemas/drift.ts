// Compares a schema's static type with the solver's type. Assignability alone would let an optional field go missing.

/**
 * Each place where the two differ, as a sentence; `never` if they agree. `readonly` is passed over. Objects with a
 * `type` are matched by it. Any other union of objects counts as one object, as its schema is flat.
 */
export type Drift<Schema, Solver, At extends string> =
  Same<Level<Schema>, Level<Solver>> extends true
    ? ItemDrift<Item<Schema>, Item<Solver>, At> | KindDrift<Objects<Schema>, Objects<Solver>, At>
    : `${At} differs in its type, or in being optional`;

/** Compiles only if there is no drift. */
export type Proof<Found extends never> = Found;

type Same<A, B> = [A, B] extends [B, A] ? true : false;

/** One level of a type. `any` would pass for everything, so it is set apart. */
type Level<T> = 0 extends 1 & T ? ['any'] : T extends List ? ['list'] : T extends object ? ['object'] : T;

type List = readonly unknown[];
type Item<T> = T extends List ? T[number] : never;
type Objects<T> = Exclude<Extract<T, object>, List>;

type ItemDrift<Schema, Solver, At extends string> = [Schema | Solver] extends [never]
  ? never
  : Drift<Schema, Solver, `${At}[]`>;

/** As it stands in a path: `(circle)`, or nothing for an object that needs no `type`. */
type Kind<T> = T extends { type: infer Name extends string } ? `(${Name})` : '';
type OfKind<T, Name> = T extends unknown ? (Name extends Kind<T> ? T : never) : never;

type KindDrift<Schema, Solver, At extends string> =
  | Unmatched<Kind<Schema>, Kind<Solver>, At>
  | {
      [Name in Kind<Schema> & Kind<Solver>]: FieldDrift<OfKind<Schema, Name>, OfKind<Solver, Name>, `${At}${Name}`>;
    }[Kind<Schema> & Kind<Solver>];

type Field<T> = T extends unknown ? keyof T & string : never;

declare const absent: unique symbol;

/** An optional field is told by `absent`, since a required one may hold `undefined` too. */
type Value<T, Name extends string> =
  T extends Record<Name, unknown> ? T[Name] : typeof absent | Required<T>[Name & keyof T];

type FieldDrift<Schema, Solver, At extends string> =
  | Unmatched<Field<Schema>, Field<Solver>, `${At}.`>
  | {
      [Name in Field<Schema> & Field<Solver>]: Drift<Value<Schema, Name>, Value<Solver, Name>, `${At}.${Name}`>;
    }[Field<Schema> & Field<Solver>];

type Unmatched<InSchema extends string, InSolver extends string, At extends string> =
  | `${At}${Exclude<InSchema, InSolver>} is only in the schema`
  | `${At}${Exclude<InSolver, InSchema>} is only in the solver's type`;
