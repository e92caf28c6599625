import { expect, test } from 'vitest';
import { listen } from '../support/app.js';
import { places } from '../support/mutate.js';

const { url, post } = await listen();
const document = await (await fetch(`${url}/openapi.json`)).json();
const posts = Object.entries(document.paths).filter(([, item]) => item.post);

test.each(posts)('every example of %s gives the answer shown', async (path, { post: operation }) => {
  const examples = Object.entries(operation.requestBody.content['application/json'].examples);
  expect(examples).not.toEqual([]);
  for (const [name, { value }] of examples) {
    const { status, json } = await post(path, value);
    expect([status, json.failed ?? 0]).toEqual([200, 0]);
    expect(json).toEqual(operation.responses[200].content['application/json'].examples[name].value);
  }
});

test('the schemas suit client generators', () => {
  for (const [name, schema] of Object.entries(document.components.schemas)) {
    expect(schema.description, name).toBeTruthy();
    for (const [field, property] of Object.entries(schema.properties ?? {})) {
      expect(property.description, `${name}.${field}`).toBeTruthy();
      expect(property).not.toHaveProperty('default');
      if ([property.type].flat().includes('number')) expect(property.format).toBe('double');
    }
    if (schema.oneOf) expect(Object.values(schema.discriminator.mapping)).toEqual(schema.oneOf.map(({ $ref }) => $ref));
  }
});

test('no schema in an answer is closed', () => {
  const reach = (value) =>
    places(value).flatMap(([pointer, found]) =>
      pointer.endsWith('/$ref') ? reach(document.components.schemas[found.split('/').pop()]) : [pointer],
    );
  const pointers = posts.flatMap(([, item]) => reach(item.post.responses));
  expect(pointers).toContain('/properties/separation');
  expect(pointers).not.toContain('/additionalProperties');
});

test('the docs page takes all its files from the service', async () => {
  const response = await fetch(`${url}/docs`);
  const links = [...(await response.text()).matchAll(/(?:src|href)="([^"]+)"/g)].map(
    ([, link]) => new URL(link, response.url),
  );
  expect(links.length).toBeGreaterThan(2);
  for (const link of links) {
    expect(link.origin).toBe(url);
    const file = await fetch(link);
    await file.arrayBuffer();
    expect(file.status).toBe(200);
  }
});
