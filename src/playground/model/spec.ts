// What the page needs of the OpenAPI document. `npm run openapi` writes it, in these types, to specs.generated.ts.

/** The specs of an object's fields, by name. */
export type Specs = Readonly<Record<string, Spec>>;

/** What one field of a request may hold: a simplified JSON Schema. */
export interface Spec {
  type: 'number' | 'boolean' | 'string' | 'id' | 'choice' | 'vector' | 'list' | 'object' | 'json';
  required?: boolean;
  /** The field's default, as text to show. */
  fallback?: string;
  choices?: readonly string[];
  /** For a list, the spec of its items. `fewest` is its least length. */
  items?: Spec;
  fewest?: number;
  /** For an object, its fields. With `kinds`, only the fields other than the geometry. */
  fields?: Specs;
  /** Set on an object that is one of several shapes: the values of its `type`. */
  kinds?: readonly string[];
}

/** The fields of a route's request, and whether the route has a batch form. */
export interface RequestSpec {
  fields: Specs;
  hasBatch: boolean;
}
