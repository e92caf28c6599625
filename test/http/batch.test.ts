import { expect, test } from 'vitest';
import { OPERATIONS } from '../../src/api/operations/index.js';
import { listen } from '../support/app.js';
import { circle, dot, polygon } from '../support/shapes.js';

const { post } = await listen();
const PATH = '/overlap/shapes';
const GOOD = { a: circle(0, 0, 1), b: dot(3, 4) };

test.each(OPERATIONS.filter(({ kind }) => kind === 'pair'))(
  '$path/batch equals its single calls',
  async ({ path, examples }) => {
    const queries = Object.values(examples).map(({ value }) => value);
    const results = await Promise.all(queries.map(async (query) => ({ answer: (await post(path, query)).json })));
    expect((await post(`${path}/batch`, { queries })).text).toBe(JSON.stringify({ failed: 0, results }));
  },
);

test('a bad query gets its single problem, with its pointer, and spoils no other', async () => {
  const bad = [
    { ...GOOD, b: circle(0, 0, -1) },
    { ...GOOD, a: polygon([0, 0], [2, 0], [0, 2], [2, 2]) },
  ];
  const { json } = await post(`${PATH}/batch`, { queries: [...bad, null, GOOD] });
  expect(json.failed).toBe(3);
  for (const [index, query] of bad.entries()) {
    const single = (await post(PATH, query)).text.replaceAll(/"\/(?=[ab]\/)/g, `"/queries/${index}/`);
    expect(json.results[index]).toEqual({ error: JSON.parse(single) });
  }
  expect(json.results[2].error.errors[0].pointer).toBe('/queries/2');
  expect(json.results[3]).toEqual({ answer: (await post(PATH, GOOD)).json });
});

test('100,000 queries go through, and one more does not', async () => {
  const { json } = await post(`${PATH}/batch`, { queries: Array(100_000).fill(GOOD) });
  expect([json.failed, json.results.length, json.results[99_999].answer.separation]).toEqual([0, 100_000, 4]);
  expect((await post(`${PATH}/batch`, { queries: Array(100_001).fill(GOOD) })).json).toMatchObject({
    status: 422,
    code: 'limit_exceeded',
    detail: expect.stringContaining('100000'),
  });
});

test.each([20, 2_000_000])('nesting %i deep is over the limit', async (depth) => {
  expect((await post(`${PATH}/batch`, `{"queries":${'['.repeat(depth)}${']'.repeat(depth)}}`)).json.code).toBe(
    'limit_exceeded',
  );
});
