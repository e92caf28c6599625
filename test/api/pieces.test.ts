import { expect, test } from 'vitest';
import { execute, solve } from '../../src/api/execute.js';
import { parseJson } from '../../src/api/json/parse.js';
import { OPERATIONS } from '../../src/api/operations/index.js';
import { Problem } from '../../src/api/problem.js';
import { serialize } from '../../src/api/serialize.js';
import { validatorFor } from '../../src/api/validate.js';
import { forAllDice } from '../support/dice.js';
import { dot } from '../support/shapes.js';

const [batch, overlaps] = ['/overlap/shapes/batch', '/scene/overlaps'].map((path) =>
  OPERATIONS.find((operation) => operation.path === path),
);
const run = (operation, text: string) => execute(operation, Buffer.from(text));
/** What the body would get if it were parsed at once. */
function whole(operation, text: string) {
  const request = parseJson(Buffer.from(text));
  if (request instanceof Problem) return request;
  return validatorFor(operation.envelope ?? operation.request)(request, () => '') ?? solve(operation, request);
}
const many = (count: number, make) => Array.from({ length: count }, (_, index) => make(index));

test('fuzz: a body parsed in pieces gets the answer that it gets whole', () => {
  const EDITS = [...'{}[]",:\\0 é', '', ',,', '[]', '\ufeff'];
  forAllDice(250, (dice) => {
    const body = () => ({ ...dice.shape(), id: dice.pick(['],[', '\\"', 'é€', 1]) });
    const [operation, request] = dice.pick([
      [batch, { queries: many(dice.whole(0, 4), () => ({ a: dice.shape(), b: dice.pick([dice.shape(), body()]) })) }],
      [overlaps, { bodies: many(dice.whole(0, 4), body), margin: 1, against: many(dice.whole(0, 2), body) }],
    ]);
    // Long gaps put cuts at some of the commas.
    let text = JSON.stringify(request).replace(/\},\{"(?=a"|type)/g, (joint) =>
      dice.next() < 0.5 ? joint : `}${' '.repeat(70_000)},{"`,
    );
    if (dice.next() < 0.6) {
      const at = dice.pick([...text.matchAll(/[[\]{},:]/g)]).index + dice.whole(0, 1);
      text = text.slice(0, at) + dice.pick(EDITS) + text.slice(at + dice.whole(0, 1));
    }
    const [expected, pieces] = [whole(operation, text), run(operation, text)];
    // Of two faults, pieces may meet the other first.
    if (expected.code === 'invalid_json') expect(pieces.status).toBe(400);
    else expect(pieces).toEqual(expected);
  });
});

const query = JSON.stringify({ a: dot(0, 0), b: dot(1, 1) }) + ' '.repeat(70_000);

test.each([
  ['with a byte order mark', `\ufeff{"queries":[${query},${query}]}`],
  ['with a trailing comma', `{"queries":[${query},]}`],
  ['with a doubled comma', `{"queries":[${query},,${query}]}`],
  ['whose list ends in a brace', `{"queries":[${query},${query}}}`],
  ['that repeats its list', `{"queries":[1,2],"queries":[${query}]}`],
  ['whose first, shadowed list is broken', `{"queries":[1,,2],"queries":[${query}]}`],
  ['whose list is shadowed by null', `{"queries":[${query}],"queries":null}`],
  ['whose list is nested in an object', `{"queries":{"queries":[${query}]}}`],
  ['with a list under __proto__', `{"__proto__":[${query}],"queries":[]}`],
  ['that is a bare list', `[${query},${query}]`],
  ['with text after its end', '{"queries":[]} ['],
  ['that is a number', '7'],
])('a body %s gets the same outcome in pieces as whole', (_, text) => {
  expect(run(batch, text)).toEqual(whole(batch, text));
});

test.each([
  [70, undefined],
  [1001, 'limit_exceeded'],
])('a foreign member of %d keys gets one verdict, whatever else is in the request', (count, code) => {
  const properties = Object.fromEntries(many(count, (key) => [`key${key}`, key]));
  const a = { type: 'geojson', geometry: { type: 'Point', coordinates: [0, 0], properties } };
  for (const other of [{ a, b: dot(1, 1) }, { a: 'bad' }])
    for (const padding of [0, 1 << 21])
      expect(run(batch, JSON.stringify({ queries: [{ a, b: dot(1, 1) }, other] }) + ' '.repeat(padding)).code).toBe(
        code,
      );
});

test('limits hold before anything is parsed', () => {
  const zeros = (count: number) => `[${'0,'.repeat(count - 1)}0]`;
  expect(run(batch, `{"queries":${zeros(100_000)}}`).failed).toBe(100_000);
  expect(run(batch, `{"queries":${zeros(100_001)}}`)).toMatchObject({
    code: 'limit_exceeded',
    errors: [{ pointer: '/queries', detail: expect.stringContaining('100001') }],
  });
  expect(run(batch, `{"queries":[${zeros(1_200_000)},${zeros(1_200_000)}]}`).failed).toBe(2);
  for (const text of [
    `{"queries":[${zeros(1_200_001)},0]}`,
    `{"queries":[${zeros(1_200_001)}]}`,
    `{"a":{"b":{"c":${zeros(1_200_001)}}},"c":[]}`,
  ])
    expect(run(batch, text).detail).toContain('1200000 values');
});

test('fuzz: an answer in chunks is the bytes of JSON.stringify', () => {
  forAllDice(40, (dice) => {
    const size = () => dice.pick([0, 1, 2, 1022, 1023, 1024, 3000]);
    const hit = (body: number) => ({ body, id: dice.pick([undefined, 'é"\ud800😀']) });
    const answer = {
      none: undefined,
      rays: many(dice.whole(0, 5), () => ({ id: dice.pick([undefined, 1]), hits: many(size(), hit) })),
      events: many(size() * dice.pick([1, 10]), hit),
      time: null,
    };
    const printed = serialize(answer);
    expect(typeof printed === 'string' ? printed : Buffer.concat(printed).toString()).toBe(JSON.stringify(answer));
  });
});

test('an answer of over 192 MiB is refused', () => {
  const pair = { idA: '\u0000'.repeat(128), idB: '\u0000'.repeat(128) };
  expect(serialize({ pairs: many(250_000, () => pair) })).toMatchObject({ code: 'limit_exceeded' });
});
