// The main document in the dialect that NSwag, the C# generator, reads. It is a second document because
// unions by inheritance break the generators for Go and Python.
import { Ball } from './operations/simulate.js';
import { DEFAULT } from './schemas/build.js';

type Json = Record<string, unknown>;

interface Schema {
  [keyword: string]: unknown;
  type?: string | string[];
  properties?: Record<string, Schema>;
  required?: string[];
  enum?: (string | null)[];
  items?: Schema;
  anyOf?: Schema[];
  discriminator?: { propertyName: string; mapping: Record<string, string> };
}

type Schemas = Record<string, Schema>;

const REFERENCE = '#/components/schemas/';
const BOUNDS = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'];
/** NSwag reads a bound as a .NET `decimal`, which ends just past this. */
const MAX_DECIMAL = 7.9e28;
/** A ball has every field that an answer gives back as sent. If one is absent there, it has its default. */
const BODY_FIELDS: Record<string, object | undefined> = Ball.properties;

function mapValues(schemas: Schemas, change: (schema: Schema, name: string) => Schema): Schemas {
  return Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, change(schema, name)]));
}

/** With System.Text.Json a client sends an enum's C# name, `Circle` for `circle`, so requests take plain strings. */
function enumAsString(schema: Schema): Schema {
  if (schema.items !== undefined) return { ...schema, items: enumAsString(schema.items) };
  const { enum: values, ...plain } = schema;
  if (values === undefined) return schema;
  if (values.length === 1) return { ...plain, default: values[0] };
  const words = values.filter((value) => value !== null).map((word) => `\`${word}\``);
  return { ...plain, description: `${schema.description ?? ''} Takes ${words.join(' or ')}.`.trim() };
}

/** C# reads an absent number as 0, so an answer's takes its default, or else `null`. An absent flag does mean false. */
function optionalInAnswer(field: Schema, name: string): Schema {
  if (field.type !== 'number' && field.type !== 'integer') return field;
  const byDefault = (BODY_FIELDS[name] as Schema | undefined)?.[DEFAULT];
  return byDefault === undefined ? { ...field, type: [field.type, 'null'] } : { ...field, default: byDefault };
}

function adaptKeywords(schema: Schema): Schema {
  const { anyOf, ...adapted } = schema;
  for (const bound of BOUNDS) if (Math.abs(Number(schema[bound])) > MAX_DECIMAL) delete adapted[bound];
  // For a nullable reference in `anyOf`, NSwag makes an empty class.
  if (anyOf !== undefined) adapted.oneOf = anyOf.map(adaptKeywords);
  // Of an id's string and integer NSwag would keep one. With no type it is an `object`, which holds either.
  if (Array.isArray(schema.type) && schema.type.filter((type) => type !== 'null').length > 1) delete adapted.type;
  if (schema.items !== undefined) adapted.items = adaptKeywords(schema.items);
  if (schema.properties !== undefined) {
    adapted.properties = mapValues(mapValues(schema.properties, adaptKeywords), (field, name) => {
      // Only requests are closed.
      if (schema.additionalProperties === false) return enumAsString(field);
      return schema.required?.includes(name) ? field : optionalInAnswer(field, name);
    });
  }
  return adapted;
}

/** The tag moves to the base, and the client fills it in from the class. Left closed, the rest would forbid it. */
function subclass(member: Schema, base: string, tag: string): Schema {
  const { description, additionalProperties: _closed, properties = {}, required = [], ...rest } = member;
  const { [tag]: _tag, ...fields } = properties;
  const own = { ...rest, required: required.filter((name) => name !== tag), properties: fields };
  return { description, allOf: [{ $ref: REFERENCE + base }, own] };
}

function unionsAsInheritance(schemas: Schemas): Schemas {
  const result = { ...schemas };
  for (const [union, { oneOf: _members, discriminator, ...base }] of Object.entries(schemas)) {
    if (discriminator === undefined) continue;
    const tag = discriminator.propertyName;
    const mapping: Record<string, string> = {};
    for (const [kind, reference] of Object.entries(discriminator.mapping)) {
      const member = reference.slice(REFERENCE.length);
      // A class has one base, so only the union that a member is named for, as `Body` for `CircleBody`, takes
      // the member itself. Any other takes a copy, whose name no later union can change.
      const ownName = kind[0].toUpperCase() + kind.slice(1) + union;
      if (ownName !== member && ownName in result) throw new Error(`Two schemas are named ${ownName}`);
      result[ownName] = subclass(schemas[member], union, tag);
      mapping[kind] = REFERENCE + ownName;
    }
    result[union] = {
      ...base,
      // Otherwise a required shape starts as an instance of the base, whose serialiser calls itself without end.
      'x-abstract': true,
      required: [tag],
      properties: { [tag]: { type: 'string', description: 'Which kind this is.' } },
      discriminator: { propertyName: tag, mapping },
    };
  }
  return result;
}

/** Adapts the schemas that routes spell out in place. */
function adaptRoutes(part: unknown): unknown {
  if (typeof part !== 'object' || part === null) return part;
  if (Array.isArray(part)) return part.map(adaptRoutes);
  return Object.fromEntries(
    Object.entries(part).map(([key, value]) => [key, key === 'schema' ? adaptKeywords(value) : adaptRoutes(value)]),
  );
}

/** `main` is left as it is. */
export function dotnetDocument(main: Json): Json {
  const components = main.components as { schemas: Schemas };
  const schemas = unionsAsInheritance(mapValues(components.schemas, adaptKeywords));
  const document = { ...main, paths: adaptRoutes(main.paths), components: { ...components, schemas } };
  // A member that every union has copied would be a class that nothing takes.
  const text = JSON.stringify(document);
  for (const name of Object.keys(schemas)) if (!text.includes(`"${REFERENCE}${name}"`)) delete schemas[name];
  return document;
}
