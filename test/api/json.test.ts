import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson } from '../../src/api/json/parse.js';
import { scanStructure } from '../../src/api/json/scan.js';
import { Problem } from '../../src/api/problem.js';

const parse = (text: string) => parseJson(Buffer.from(text));
const scan = (text: string) => scanStructure(Buffer.from(text))?.detail;

test.each([
  ['{"a": NaN}', 'numbers must be finite, but there is NaN at line 1, column 7'],
  ['{\r\n "a": -Infinity}', '-Infinity at line 2, column 7'],
  ['{"a": [1, 2,]}', 'trailing comma at line 1, column 12'],
  ["{'a': 1}", 'single quote'],
  ['{a: 1}', 'a field name in double quotes, but found "a"'],
  ['{"a": .5}', 'a number such as 0.5'],
  ['{"a": 01}', 'found "01"'],
  ['{"a": None}', 'found "None"'],
  ['{"a": 1} // note', 'no comments'],
  ['{"a": 1}{"a": 2}', 'the end of the body'],
  ['{"a":\u00a01}', 'U+00A0'],
  ['{"a": "x', 'the body ends'],
  ['{"a": "\\x"}', 'backslash'],
  [' \n', 'empty'],
])('%j is explained', (text, why) => {
  expect(parse(text)).toMatchObject({ code: 'invalid_json', detail: expect.stringContaining(why) });
});

test('other encodings are named', () => {
  for (const bytes of [
    Buffer.from('{}', 'utf16le'),
    Buffer.from('\ufeff{}', 'utf16le'),
    Buffer.from('{"é":1}', 'latin1'),
  ]) {
    expect(parseJson(bytes)).toMatchObject({ code: 'invalid_json', detail: expect.stringContaining('UTF-8') });
  }
});

test('fuzz: whatever JSON.parse refuses is given a position', () => {
  const edit = fc.tuple(fc.json(), fc.nat(), fc.nat(2), fc.constantFrom(...'{}[]",:\\-.e0 \ntx', ''));
  fc.assert(
    fc.property(edit, ([json, place, cut, added]) => {
      const at = place % json.length;
      const outcome = parse(`  ${json.slice(0, at)}${added}${json.slice(at + cut)}`);
      if (outcome instanceof Problem) expect(outcome.detail).toMatch(/at line \d+, column \d+$|empty/);
    }),
    { seed: 1, numRuns: 10_000 },
  );
});

test('the scan holds each limit to the number', () => {
  const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
  const keys = (count: number) =>
    JSON.stringify(Object.fromEntries(Array.from({ length: count }, (_, key) => [key, { x: 1 }])));
  const containers = (count: number) => `[${'{},'.repeat(count - 2)}{}]`;
  expect([scan(nested(16)), scan(keys(1000)), scan(containers(3_000_000))]).toEqual([undefined, undefined, undefined]);
  expect([scan(nested(17)), scan(keys(1001)), scan(containers(3_000_001))]).toEqual(
    ['16 levels', '1000 keys', '3000000 objects'].map((limit) => expect.stringContaining(limit)),
  );
});

test('fuzz: the scan sees the true depth, whatever the strings hold', () => {
  const depthOf = (value) =>
    value !== null && typeof value === 'object' ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;
  const tricky = fc.string({ unit: fc.constantFrom(...'[]{}":\\a') });
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 4 }), tricky, fc.integer({ min: 11, max: 16 }), (value, text, wraps) => {
      const json = '['.repeat(wraps) + JSON.stringify({ [text]: text, value }) + ']'.repeat(wraps);
      expect(scan(json) !== undefined).toBe(depthOf(JSON.parse(json)) > 16);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
