// Boils the OpenAPI document down to the module from which the playground takes its routes and forms.
import { DEFAULT } from '../src/api/schemas/build.js';
import { REQUIRED_WITHOUT_MAP } from '../src/api/schemas/scene.js';
import type { RequestSpec, Spec, Specs } from '../src/playground/model/spec.js';

interface Schema {
  $ref?: string;
  anyOf?: Schema[];
  type?: string | string[];
  description?: string;
  [DEFAULT]?: number | boolean | string | { x: number };
  enum?: (string | null)[];
  items?: Schema;
  minItems?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  discriminator?: { mapping: Record<string, string> };
}

interface Document {
  paths: Record<string, { post?: { requestBody: { content: Record<string, { schema: Schema }> } } }>;
  components: { schemas: Record<string, Schema> };
}

/** The components that the form does not take apart, by name. */
const WHOLE_VALUES: Specs = {
  Vector: { type: 'vector' },
  GeoJsonGeometry: { type: 'json' },
  SceneMap: { type: 'json' },
};

const nameOf = (ref: string): string => ref.slice(ref.lastIndexOf('/') + 1);

/** A default as its input box shows it. That of a vector is the same along both axes. */
function fallbackOf({ [DEFAULT]: value }: Schema): string | undefined {
  const shown = typeof value === 'object' ? value.x : value;
  return typeof shown === 'number' ? String(Number(shown.toPrecision(5))).replace('e+', 'e') : shown?.toString();
}

export function playgroundSpecs(openApi: object): string {
  const { paths, components } = openApi as Document;
  const named = (ref: string): Schema => components.schemas[nameOf(ref)];

  function kindsOf({ discriminator }: Schema): [string, Specs][] {
    return Object.entries(discriminator?.mapping ?? {}).map(([kind, ref]) => [kind, fieldsOf(named(ref))]);
  }

  function fieldsOf({ properties = {}, required = [] }: Schema): Specs {
    const fields = Object.entries(properties).map(([key, schema]) => [
      key,
      {
        ...specOf(schema),
        required: required.includes(key) || schema.description?.endsWith(REQUIRED_WITHOUT_MAP) || undefined,
        fallback: fallbackOf(schema),
      },
    ]);
    return Object.fromEntries(fields);
  }

  function specOf(schema: Schema): Spec {
    if (schema.anyOf) return specOf(schema.anyOf[0]);
    if (schema.$ref) return WHOLE_VALUES[nameOf(schema.$ref)] ?? specOf(named(schema.$ref));
    if (schema.discriminator) {
      const kinds = kindsOf(schema);
      const [kind, fields] = kinds[0];
      const extras = Object.entries(fields).filter(([key]) => !(key in geometry[kind]));
      return { type: 'object', kinds: kinds.map(([name]) => name), fields: Object.fromEntries(extras) };
    }
    if (schema.enum) return { type: 'choice', choices: schema.enum.filter((choice) => choice !== null) };
    if (schema.items) return { type: 'list', items: specOf(schema.items), fewest: schema.minItems };
    if (schema.properties) return { type: 'object', fields: fieldsOf(schema) };
    const types = [schema.type].flat();
    if (types.includes('string')) return { type: types.includes('integer') ? 'id' : 'string' };
    return { type: types.includes('boolean') ? 'boolean' : 'number' };
  }

  const geometry = Object.fromEntries(kindsOf(components.schemas.Shape));
  const requests = Object.entries(paths).flatMap(([path, { post }]): [string, RequestSpec][] => {
    const body = post?.requestBody.content['application/json'].schema;
    if (body === undefined || path.endsWith('/batch')) return [];
    return [[path, { fields: specOf(body).fields ?? {}, hasBatch: `${path}/batch` in paths }]];
  });
  const lines = (entries: [string, unknown][]): string =>
    entries.map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`).join('');
  return `// Written by \`npm run openapi\` from the OpenAPI document. Do not edit.
import type { RequestSpec, Specs } from './spec.js';

/** The fields of each type of shape. */
export const GEOMETRY: Readonly<Record<string, Specs>> = {
${lines(Object.entries(geometry))}};

export const REQUESTS: Readonly<Record<string, RequestSpec>> = {
${lines(requests)}};
`;
}
