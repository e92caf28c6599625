import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findRoute } from '../../src/playground/model/routes.js';
import { num } from '../../src/playground/text/format.js';
import { readFragment, writeFragment } from '../../src/playground/text/link.js';
import { parseQuery, Unreadable } from '../../src/playground/text/parse.js';
import { excerpt, print } from '../../src/playground/text/print.js';
import { circle } from '../support/shapes.js';

const route = findRoute('/scene/overlaps');
const linked = (request) => ({ query: { route, request }, batchIndex: 2, unit: 'cm', yUp: false });

test('printed JSON reads back the same', () => {
  fc.assert(fc.property(fc.jsonValue(), (value) => JSON.stringify(JSON.parse(print(value))) === JSON.stringify(value)));
});

test('an excerpt does not read past what it shows', () => {
  const bodies = Array.from({ length: 1000 }, () => circle(0, 0, 1));
  Object.defineProperty(bodies, 500, { get: () => expect.unreachable() });
  const { text, whole } = excerpt({ bodies }, 300);
  expect([text.length, whole]).toEqual([300, false]);
});

test('a link holds any id', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (id) => {
      const state = linked({ bodies: [circle(0.1, 1e-300, 1, { id: `${id}\ud800` })] });
      expect(readFragment(writeFragment(state))).toEqual(state);
    }),
  );
});

test('a link cut short anywhere is refused', () => {
  const fragment = writeFragment(linked({ bodies: [circle(0, 0, 1, { id: 'é' })] }));
  for (let length = 0; length < fragment.length; length++)
    expect(() => readFragment(fragment.slice(0, length))).toThrow(Unreadable);
});

test('a large request gets no link', () => {
  expect(writeFragment(linked({ bodies: Array(5000).fill(circle(0, 0, 1)) }))).toBeUndefined();
});

test.each([
  ['', 'is empty'],
  ['{"a": 1,}', 'not valid JSON'],
  ['[1]', 'is a JSON object'],
  ['{"a": 1e999}', 'too large'],
  ['curl http://localhost/scene/sweep', 'holds no JSON'],
  [`{"a": ${'['.repeat(5000)}${']'.repeat(5000)}}`, 'nested over 16'],
])('unreadable text %# says why', (text, why) => {
  expect(() => parseQuery(text, route)).toThrow(why);
});

test('numbers are rounded for reading, but never to zero or infinity', () => {
  expect([16 / 3, 0.1 + 0.2, 5e-324, 1e20, Number.MAX_VALUE].map((value) => num(value))).toEqual([
    '5.33333',
    '0.3',
    '5e-324',
    '1e+20',
    '1.79769e+308',
  ]);
});

const request = { a: circle(0, 0, 1, { id: `it's <<EOF "/scene/sweep" \\ $x` }), b: circle(5, 0, 1) };
const json = JSON.stringify(request);
const quoted = `'${json.replaceAll("'", "'\\''")}'`;

test.each([
  `curl "\${HOST}/sweep/shapes" -H "Authorization: Bearer \${API_KEY}" -d ${quoted}`,
  `$ curl localhost:3000/sweep/shapes \\\r\n  --json ${quoted} | jq '{status}'`,
  `curl.exe --data-raw=${quoted} -w '%{http_code}' localhost:3000/sweep/shapes`,
  `curl localhost:3000/sweep/shapes -d${JSON.stringify(json)}`,
  `curl "\${HOST}/sweep/shapes" -d @- <<'END' | jq '{status}'\n${json}\nEND\n`,
])('the request and the route are found in %s', (command) => {
  expect(parseQuery(command, route)).toEqual({ route: findRoute('/sweep/shapes'), request });
});

test('a null picks a route that knows its field', () => {
  const pair = { a: circle(0, 0, 1), b: circle(5, 0, 1) };
  for (const sent of [
    { ...pair, maxTime: null },
    { ...pair, a: { ...pair.a, velocity: null } },
  ])
    expect(parseQuery(JSON.stringify(sent), route).route.mode).toBe('sweep');
});

test('rounding keeps every digit before the point', () => {
  expect([num(-1234576.25), num(1234, 3), num(0.12345, 3)]).toEqual(['-1234576', '1234', '0.123']);
});
