import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { openApiDocument } from '../../src/api/openapi.js';
import { dotnetDocument } from '../../src/api/openapi-dotnet.js';
import { places } from '../support/mutate.js';
import { ROOT } from '../support/process.js';

const main = openApiDocument();
const dotnet = dotnetDocument(main);
const { schemas } = dotnet.components;
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const named = (reference) => schemas[reference.split('/').pop()];

test('the committed document is current', () => {
  expect(JSON.parse(readFileSync(`${ROOT}openapi/openapi-dotnet.json`, 'utf8'))).toEqual(dotnet);
});

test('the main document is left as it was, and its routes and names carry over', () => {
  const fresh = structuredClone(main);
  const before = JSON.stringify(fresh);
  dotnetDocument(fresh);
  expect(JSON.stringify(fresh)).toBe(before);
  expect(Object.keys(dotnet.paths)).toEqual(Object.keys(main.paths));
  expect(Object.keys(schemas)).toEqual(expect.arrayContaining(['Shape', 'CircleShape', 'RectMover', 'Problem']));
});

test.each([
  ['a bound past a decimal', (key, value) => /m(in|ax)imum$/i.test(key) && Math.abs(value) > 7.9e28],
  ['anyOf', (key) => key === 'anyOf'],
  ['a union by oneOf', (_, value) => value?.discriminator && value.oneOf],
  ['two types', (key, value) => key === 'type' && Array.isArray(value) && value.filter((t) => t !== 'null').length > 1],
  ['an enum in a request', (_, value) => value?.additionalProperties === false && /"enum"/.test(JSON.stringify(value))],
])('%s is in the main document only', (_, matches) => {
  const find = (document) => places(document).filter(([pointer, value]) => matches(pointer.split('/').pop(), value));
  expect(find(main)).not.toEqual([]);
  expect(find(dotnet)).toEqual([]);
});

test('what NSwag can read is kept', () => {
  expect(schemas.ElasticRequest.properties.restitution).toMatchObject({ minimum: 0, maximum: 1 });
  expect(schemas.Sweep.properties.contact.oneOf).toEqual([ref('Contact'), { type: 'null' }]);
  expect(schemas.Overlap.properties.status.enum).toEqual(['apart', 'touching', 'overlapping']);
  expect(schemas.Ball.properties.type.default).toBe('circle');
  for (const [pointer, value] of places(dotnet))
    if (pointer.endsWith('/$ref')) expect(named(value), value).toBeDefined();
});

test("each kind of a union inherits from it, with all the member's fields but the tag", () => {
  const unions = Object.entries(main.components.schemas).filter(([, schema]) => schema.discriminator);
  expect(unions).not.toEqual([]);
  for (const [name, { discriminator }] of unions) {
    for (const [kind, reference] of Object.entries(discriminator.mapping)) {
      const member = main.components.schemas[reference.split('/').pop()];
      const [base, own] = named(schemas[name].discriminator.mapping[kind]).allOf;
      expect(base).toEqual(ref(name));
      expect(['type', ...Object.keys(own.properties)].sort()).toEqual(Object.keys(member.properties).sort());
      expect(['type', ...own.required].sort()).toEqual(member.required.toSorted());
    }
  }
});

test('every example fits its schema', () => {
  const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema({ components: { schemas } }, 'dotnet');
  const media = places(dotnet.paths).filter(([, value]) => value?.schema?.$ref && value.examples);
  expect(media).not.toEqual([]);
  for (const [pointer, { schema, examples }] of media)
    for (const { value } of Object.values(examples))
      expect(ajv.validate(`dotnet${schema.$ref}`, value), pointer).toBe(true);
});

const member = { type: 'object', required: ['type'], properties: { type: { type: 'string' }, x: { type: 'number' } } };
const union = (members) => ({
  oneOf: Object.values(members).map(ref),
  discriminator: {
    propertyName: 'type',
    mapping: Object.fromEntries(Object.entries(members).map(([kind, name]) => [kind, ref(name).$ref])),
  },
});
const derive = (used, schemas = {}) =>
  dotnetDocument({ paths: { '/a': { parameters: used.map((schema) => ({ schema })) } }, components: { schemas } });

test('unions that share members each get their own subclasses', () => {
  const { components } = derive([ref('Round'), ref('Shape'), ref('Dot')], {
    Round: union({ circle: 'CircleShape', point: 'Dot' }),
    Shape: union({ circle: 'CircleShape', point: 'Dot', rect: 'Box' }),
    CircleShape: member,
    Dot: member,
    Box: member,
  });
  const bases = Object.entries(components.schemas).map(([name, { allOf }]) => [name, allOf?.[0] ?? null]);
  expect(Object.fromEntries(bases)).toEqual({
    Round: null,
    CircleRound: ref('Round'),
    PointRound: ref('Round'),
    Shape: null,
    CircleShape: ref('Shape'),
    PointShape: ref('Shape'),
    RectShape: ref('Shape'),
    Dot: null,
  });
});

test("a subclass never takes another schema's name", () => {
  const clash = { Shape: union({ point: 'Dot' }), Dot: member, PointShape: member };
  expect(() => derive([ref('Shape')], clash)).toThrow('Two schemas are named PointShape');
});

test('a schema spelt out in a route is adapted too', () => {
  const modes = { type: 'array', items: { type: 'string', enum: ['first', 'all'] } };
  const request = { additionalProperties: false, properties: { modes, size: { minimum: 0, maximum: 1e40 } } };
  expect(derive([request]).paths['/a'].parameters[0].schema.properties).toEqual({
    modes: { type: 'array', items: { type: 'string', description: 'Takes `first` or `all`.' } },
    size: { minimum: 0 },
  });
});
