// What the page needs of the OpenAPI document. `npm run openapi` writes it, in these types, to specs.generated.ts.

export type Specs = Readonly<Record<string, Spec>>;

export interface Spec {
  type: 'number' | 'boolean' | 'string' | 'id' | 'choice' | 'vector' | 'list' | 'object' | 'json';
  required?: boolean;
  /** What leaving it out means, as its description says. */
  fallback?: string;
  choices?: readonly string[];
  /** Of a list. */
  items?: Spec;
  fewest?: number;
  /** Of an object. With `kinds`, only those besides the geometry. */
  fields?: Specs;
  /** Set on an object that is one of several shapes: the values of its `type`. */
  kinds?: readonly string[];
}

export interface RequestSpec {
  fields: Specs;
  hasBatch: boolean;
}
