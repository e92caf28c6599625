import { expect, test } from 'vitest';
import { OPERATIONS } from '../../src/api/operations/index.js';
import { DEFAULT } from '../../src/api/schemas/build.js';

/** The value with every default that its schema declares written out. */
function spelledOut(value, schema) {
  if (Array.isArray(value) && schema.items) return value.map((item) => spelledOut(item, schema.items));
  const { properties } = schema.oneOf?.find((kind) => kind.properties.type.enum[0] === value.type) ?? schema;
  if (properties === undefined || value === null) return value;
  // Only a centred rect takes an angle.
  const fields = Object.entries(properties).filter(([name]) => name !== 'angle' || !properties.width || value.center);
  const filled = fields.map(([name, field]) => [name, name in value ? spelledOut(value[name], field) : field[DEFAULT]]);
  return Object.fromEntries(filled.filter(([, field]) => field !== undefined));
}

test.each(OPERATIONS)('$id takes the defaults that its schema declares', ({ examples, request, solve }) => {
  for (const { value } of Object.values(examples))
    expect(solve(spelledOut(value, request))).toMatchObject(solve(value));
});
