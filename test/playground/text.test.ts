import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pathOf } from '../../src/playground/model/query.js';
import { findRoute } from '../../src/playground/model/routes.js';
import { num, place } from '../../src/playground/text/format.js';
import { readFragment, writeFragment } from '../../src/playground/text/link.js';
import { caveatOf, parseQuery, Unreadable } from '../../src/playground/text/parse.js';
import { excerpt, print } from '../../src/playground/text/print.js';
import { circle, xy } from '../support/shapes.js';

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

// People keep links, so the format is pinned here.
test.each([
  [
    'a query of a batch, in cm with y down,',
    '#route=/overlap/circle-circle&unit=cm&y=down&query=1&request=eyJxdWVyaWVzIjpbeyJhIjp7ImNlbnRlciI6eyJ4IjowLCJ5IjowfSwicmFkaXVzIjoxfSwiYiI6eyJjZW50ZXIiOnsieCI6MiwieSI6MH0sInJhZGl1cyI6MX19LHsiYSI6eyJjZW50ZXIiOnsieCI6MCwieSI6MH0sInJhZGl1cyI6MX0sImIiOnsiY2VudGVyIjp7IngiOjUsInkiOjB9LCJyYWRpdXMiOjF9fV19',
    ['/overlap/circle-circle/batch', 1, 'cm', false],
    { queries: [2, 5].map((x) => ({ a: { center: xy(0, 0), radius: 1 }, b: { center: xy(x, 0), radius: 1 } })) },
  ],
  [
    'a scene with an id that is not ASCII',
    '#route=/scene/sweep&unit=m&y=up&request=eyJib2RpZXMiOlt7InR5cGUiOiJjaXJjbGUiLCJjZW50ZXIiOnsieCI6MCwieSI6MH0sInJhZGl1cyI6MSwiaWQiOiJjYWbDqT8-IiwidmVsb2NpdHkiOnsieCI6MSwieSI6MH19LHsidHlwZSI6InBvaW50IiwieCI6MywieSI6MH1dLCJtYXhUaW1lIjo1fQ',
    ['/scene/sweep', 0, 'm', true],
    { bodies: [circle(0, 0, 1, { id: 'café?>', velocity: xy(1, 0) }), { type: 'point', x: 3, y: 0 }], maxTime: 5 },
  ],
  [
    'a path that is no route',
    '#route=/overlap/shapes&path=%2Fv1%2Foverlap%2Fshapes&unit=px&y=up&request=e30',
    ['/v1/overlap/shapes', 0, 'px', true],
    {},
  ],
])('a saved link to %s opens', (_, fragment, settings, request) => {
  const { query, batchIndex, unit, yUp } = readFragment(fragment);
  expect([pathOf(query), batchIndex, unit, yUp]).toEqual(settings);
  expect(query.request).toEqual(request);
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
  ['is empty', '', 'is empty'],
  ['has a trailing comma', '{"a": 1,}', 'not valid JSON'],
  ['is a list', '[1]', 'is a JSON object'],
  ['has an infinite number', '{"a": 1e999}', 'too large'],
  ['is a curl command with no body', 'curl http://localhost/scene/sweep', 'holds no JSON'],
  ['is nested 5,000 deep', `{"a": ${'['.repeat(5000)}${']'.repeat(5000)}}`, 'nested over 16'],
])('text that %s is refused with the reason', (_, text, why) => {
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

test('rounding keeps every digit before the point', () => {
  expect([num(-1234576.25), num(1234, 3), num(0.12345, 3)]).toEqual(['-1234576.25', '1234', '0.123']);
});

test('a place keeps the digits that matter, in metres on a map and in degrees', () => {
  expect(place(xy(500004.25, 4649772.5), [{ size: 1000 }], 4)).toBe('(500004.25, 4649772.5)');
  expect(place(xy(-122.4194155, 0), [{ size: 0 }, { size: 2e-5 }])).toBe('(-122.4194155, 0)');
  expect(place(xy(0, 1 / 3), [{ size: 0 }])).toBe('(0, 0.333333)');
  expect(num(1_700_000_000.25)).toBe('1700000000.25');
});

test.each([
  [
    'bash',
    String.raw`curl 'http://h/sweep/shapes' \
  -H 'Referer: http://h/playground' \
  --data-raw $'{"id":"it\'s \u00e9\xe9\041 \\"50%x^",\n"n":1}'`,
  ],
  [
    'cmd',
    String.raw`curl.exe ^"http://h/sweep/shapes^" ^
  -H ^"Referer: http://h/playground^" ^
  --data-raw ^"^{^\^"id^\^":^\^"it's ^é^é^! ^\^\^\^"50^%^x^^^\^",^

^\^"n^\^":1^}^"`,
  ],
  [
    'cmd, with doubled quotes',
    String.raw`curl "http://h/sweep/shapes" --data-raw "{""id"":""it's éé! \\""50"%"x^"",""n"":1}"`,
  ],
])("a browser's Copy as cURL is read, for %s", (_, command) => {
  for (const text of [command, command.replaceAll('\n', '\r\n')])
    expect(parseQuery(text, route)).toEqual({
      route: findRoute('/sweep/shapes'),
      request: { id: `it's éé! "50%x^`, n: 1 },
    });
});

test.each([
  ['h:3000/sweep/shape', '/', '/sweep/shape'],
  ['h:3000', '/', '/'],
  ['-H Accept:application/json -e http://h/docs http://h/v1/sweep/shapes?x=1', '/', '/v1/sweep/shapes'],
  ['http://h/v1/sweep/shapes', '/v1/', '/sweep/shapes'],
  ['http://h/sweep/shapes/batch', '/', '/sweep/shapes/batch'],
  ['http://h/a/../../%2e%2e/b', '/', '/b'],
  ['"$URL"', '/', '/scene/overlaps'],
])('curl %s, pasted under %s, goes to %s, and so does its link', (address, root, path) => {
  const query = parseQuery(
    `curl ${address} -d '${JSON.stringify({ a: circle(0, 0, 1), b: circle(5, 0, 1) })}'`,
    route,
    root,
  );
  expect(pathOf(query)).toBe(path);
  expect(readFragment(writeFragment({ ...linked(), query })).query).toEqual(query);
});

test.each([
  [`--json '{}'`, /^$/],
  [`--json='{}'`, /^$/],
  [`-X POST -H 'content-type: application/json' -d '{}'`, /^$/],
  [`-d '{}'`, /415/],
  [`-H 'authorization: Bearer k' --json '{}'`, /^The command's Authorization/],
  [`-sSu me:secret --json '{}'`, /^The command's Authorization/],
  [`-XPUT --json '{}'`, /PUT.*405/],
])('curl %s has the caveat %s', (options, caveat) => {
  expect(caveatOf(`curl h/overlap/shapes ${options}`)).toMatch(caveat);
});
