import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, test } from 'vitest';
import { openApiDocument } from '../../src/api/openapi.js';
import { dotnetDocument } from '../../src/api/openapi-dotnet.js';
import { responseElastic, responseRigid, sceneSimulate } from '../../src/solver/index.js';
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

test('the bases, and nothing else, are abstract', () => {
  const names = (all, keyword) => Object.keys(all).filter((name) => all[name][keyword]);
  expect(names(schemas, 'x-abstract')).toEqual(names(main.components.schemas, 'discriminator'));
});

test('an optional number has a default or is nullable, so that C# never makes up a 0', () => {
  const bare = (document) =>
    places(document).flatMap(([pointer, schema]) =>
      Object.entries(schema?.properties ?? {})
        .filter(([name, field]) => !schema.required?.includes(name) && field.default === undefined)
        .filter(([, { type }]) => type === 'number' || type === 'integer')
        .map(([name]) => `${pointer}/${name}`),
    );
  expect(bare(main)).toContain('/components/schemas/SimulatedBall/mask');
  expect(bare(dotnet)).toEqual([]);
});

test("only an answer's fields that have no default change their type in C#", () => {
  const changed = Object.entries(main.components.schemas).flatMap(([name, { properties = {} }]) =>
    Object.entries(properties)
      .filter(([, { type }]) => typeof type === 'string')
      .filter(([field, { type }]) => (schemas[name]?.properties?.[field]?.type ?? type) !== type)
      .map(([field]) => `${name}.${field}`),
  );
  expect(changed).toEqual(['BouncedBody.radius', 'StruckBody.inertia']);
});

describe('a body read as C# reads it, and sent back, behaves as the answer itself would', () => {
  const at = (x, y = 0) => ({ x, y });
  function asRead(schema, body) {
    const unset = ({ type, default: value }) => value ?? { number: 0, integer: 0, boolean: false }[type];
    const fields = Object.entries(schemas[schema].properties).map(([name, field]) => [name, unset(field)]);
    return { ...Object.fromEntries(fields.filter(([, value]) => value !== undefined)), ...body };
  }

  test.each([
    {},
    { mass: 3 },
    { fixed: true },
    { mask: 1 },
    { mask: 2 ** 32 - 2 },
    { category: 2 ** 31 },
    { group: 1 },
  ])('a plain ball that runs at one with %o', (other) => {
    const ball = { type: 'circle', radius: 1, center: at(0), velocity: at(1) };
    const { bodies } = sceneSimulate({
      duration: 1,
      bodies: [ball, { ...ball, center: at(5), velocity: at(0), ...other }],
    });
    const expected = sceneSimulate({ duration: 5, bodies });
    expect(expected.collisions).toBe(other.mask === 2 ** 32 - 2 ? 0 : 1);
    const read = bodies.map((body) => asRead('SimulatedBall', body));
    expect(sceneSimulate({ duration: 5, bodies: read })).toMatchObject(expected);
  });

  test.each([
    ['BouncedBody', responseElastic, {}],
    ['StruckBody', responseRigid, { point: at(1, 1) }],
  ])('%s', (schema, solve, rest) => {
    const bodies = { a: { center: at(0), velocity: at(1) }, b: { center: at(2), mass: 3 } };
    const { a, b } = solve({ ...bodies, ...rest, normal: at(1) });
    const again = { ...rest, normal: at(-1) };
    const expected = solve({ ...again, a, b });
    expect(expected.impulse).toBeGreaterThan(0);
    expect(solve({ ...again, a: asRead(schema, a), b: asRead(schema, b) })).toMatchObject(expected);
  });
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
