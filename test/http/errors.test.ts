import { expect, test, vi } from 'vitest';
import { parseJson } from '../../src/api/json/parse.js';
import { OPERATIONS } from '../../src/api/operations/index.js';
import { listen, metricsOf } from '../support/app.js';
import { dial, eventually, head, request } from '../support/process.js';
import { scene } from '../support/scenes.js';
import { box, circle, dot, polygon, xy } from '../support/shapes.js';

vi.mock('../../src/api/json/parse.js', { spy: true });

const { url, post, logs } = await listen();
const PATH = '/overlap/circle-rect';
const GOOD = { circle: { center: xy(7, 8), radius: 6 }, rect: { min: xy(0, 0), max: xy(4, 4) } };
const TEXT = JSON.stringify(GOOD);

test('a problem names the field and the cause', async () => {
  const { status, headers, json } = await post(PATH, TEXT.replace('6', '"6"'));
  expect([status, headers.get('content-type')]).toEqual([400, 'application/problem+json']);
  expect(json).toEqual({
    type: 'urn:collision-service:problem:invalid_request',
    title: 'Invalid request',
    status: 400,
    code: 'invalid_request',
    detail: '/circle/radius must be a number, got the string "6"',
    errors: [{ pointer: '/circle/radius', detail: 'must be a number, got the string "6"' }],
  });
});

test.each([
  [PATH, TEXT.replace('6', 'null'), '/circle/radius', 'got null'],
  [PATH, TEXT.replace('6', '-1'), '/circle/radius', 'at least 0'],
  [PATH, TEXT.replace('6', '1e999'), '/circle/radius', 'too large'],
  [PATH, TEXT.replace('radius', 'raduis'), '/circle/raduis', 'did you mean "radius"'],
  [PATH, TEXT.replace('center', 'Center'), '/circle/Center', 'did you mean "center"'],
  [PATH, TEXT.replace('"x"', '"a/b~":0,"x"'), '/circle/center/a~1b~0', 'x, y'],
  [PATH, TEXT.replace('"x"', '"__proto__":{},"x"'), '/circle/center/__proto__', 'not a known field'],
  [PATH, { ...GOOD, circle: { center: [7, 8], radius: 1 } }, '/circle/center', '{"x": 1, "y": 2}'],
  [PATH, { ...GOOD, rect: { min: xy(0, 0), width: 1 } }, '/rect', 'got {min, width}'],
  [PATH, { ...GOOD, rect: box(0, 0, 1, 1, { angle: 1 }) }, '/rect/angle', 'shapes and scene routes'],
  [PATH, { circle: GOOD.circle }, '/rect', 'required'],
  ['/sweep/aabb', { a: GOOD.rect, b: GOOD.rect, max_time: 1 }, '/max_time', '"maxTime"'],
  ['/overlap/shapes', { a: GOOD.circle, b: dot(0, 0) }, '/a/type', '"capsule"'],
  ['/overlap/shapes', { a: dot(0, 0), b: box(0, 0, 1, 1, { angle: 1 }) }, '/b/angle', 'center'],
  ['/overlap/shapes', { a: polygon([0, 0], [1, 1]), b: dot(0, 0) }, '/a/vertices', 'at least 3'],
])('%s refuses %j', async (path, body, pointer, why) => {
  expect((await post(path, body)).json).toMatchObject({
    status: 400,
    errors: [{ pointer, detail: expect.stringContaining(why) }],
  });
});

test.each([
  ['a byte-order mark', `\ufeff${TEXT}`, {}],
  ['CRLF', JSON.stringify(GOOD, null, '\t').replaceAll('\n', '\r\n'), {}],
  ['6.0E+0 and -0', TEXT.replace('6', '6.0E+0').replace(':0', ':-0.0'), {}],
  [
    'null for unset fields',
    {
      circle: circle(7, 8, 6, { type: null }),
      rect: { ...GOOD.rect, center: null, angle: null, x: null, width: null },
    },
    {},
  ],
  ['a malformed parameter', TEXT, { 'content-type': 'application/vnd.api+json; charset = utf-8' }],
  ['a charset', TEXT, { 'content-type': 'Application/JSON; charset=UTF-8', 'content-encoding': 'identity' }],
])('%s gets the clean answer', async (_name, body, headers) => {
  expect((await post(PATH, body, headers)).text).toBe((await post(PATH, GOOD)).text);
});

test.each([
  ['a body of plain text', 'unsupported_media_type', PATH, TEXT, { 'content-type': 'text/plain' }],
  ['a malformed Content-Type', 'unsupported_media_type', PATH, TEXT, { 'content-type': ';;' }],
  ['an unknown Content-Encoding', 'unsupported_media_type', PATH, TEXT, { 'content-encoding': 'br' }],
  ['a body one byte over the limit', 'body_too_large', PATH, TEXT.padEnd(256 * 1024 + 1), {}],
  ['an empty body', 'invalid_json', PATH, '', {}],
  ['an unknown route, whatever its Content-Type,', 'not_found', '/overlap/rect-circle', TEXT, { 'content-type': ';;' }],
  ['a POST to a GET route', 'method_not_allowed', '/health/live', TEXT, {}],
  ['a URL with a broken escape', 'invalid_request', '/overlap/%zz', TEXT, {}],
  ['a header of 20 kB', 'headers_too_large', PATH, TEXT, { 'x-padding': 'x'.repeat(20_000) }],
])('%s gets the problem %s', async (_, code, path, body, headers) => {
  const response = await post(path, body, headers);
  expect(response.json).toMatchObject({ code, status: response.status });
  expect(response.headers.get('content-type')).toBe('application/problem+json');
});

test('a wrong method is told the right one', async () => {
  const response = await fetch(`${url + PATH}?a=1`);
  expect([response.status, response.headers.get('allow')]).toEqual([405, 'POST']);
});

test('broken HTTP gets a problem', async () => {
  const { socket, closed } = await dial(url);
  socket.write('NONSENSE\r\n\r\n');
  expect(await closed).toMatch(/^HTTP\/1.1 400 .*"code":"invalid_request"/s);
});

test('a chunked upload is refused as it passes the limit, and its connection lives on', async () => {
  const { socket, heard } = await dial(url);
  socket.write(`${head(PATH, 'transfer-encoding: chunked')}50000\r\n${' '.repeat(0x50000)}\r\n`);
  await eventually(() => expect(heard.text).toContain('body_too_large'));
  socket.write(`0\r\n\r\n${head(PATH, `content-length: ${TEXT.length}`)}${TEXT}`);
  await eventually(() => expect(heard.text).toContain('"overlapping"'));
});

test('a bug is logged under the request id, and not shown', async () => {
  vi.spyOn(OPERATIONS[0], 'solve').mockImplementationOnce(() => {
    throw new Error('inner detail');
  });
  const { json, text, headers } = await post(OPERATIONS[0].path, GOOD);
  expect(json).toMatchObject({ status: 500, code: 'internal_error' });
  expect(text).not.toContain('inner detail');
  const lines = () => logs.filter(({ reqId }) => reqId === headers.get('x-request-id'));
  await eventually(() => expect(lines()).toMatchObject([{ level: 50, status: 500, err: { message: 'inner detail' } }]));
});

test('broken HTTP behind a good request spoils only itself', async () => {
  const { socket, closed } = await dial(url);
  socket.write(`${request('/scene/overlaps', scene())}NONSENSE\r\n\r\n`);
  expect(await closed).toMatch(/^HTTP\/1.1 200 .*"touching".*HTTP\/1.1 400 .*invalid_request/s);
});

test('100 Continue is sent only for a body that will be read', async () => {
  for (const [size, reply] of [
    [10, /^HTTP\/1.1 100 /],
    [300_000, /^HTTP\/1.1 413 /],
  ]) {
    const { socket, heard } = await dial(url);
    socket.write(head('/overlap/shapes', `content-length: ${size}`, 'expect: 100-continue'));
    await eventually(() => expect(heard.text).toMatch(reply));
  }
});

test.each(['/:a(', '/:a((a+)+)', '/docs/:a([)', '/docs/static/*'])('%s is a path, not a pattern', async (path) => {
  expect((await fetch(url + path)).status).toBe(404);
});

test.each([
  ['1.1', 'close'],
  ['1.1', 'keep-alive'],
  ['1.0', 'keep-alive'],
])('bad JSON over HTTP/%s leaves the connection to %s, and says so', async (version, wish) => {
  const { socket, heard } = await dial(url);
  socket.write(`${head(PATH, 'content-length: 1', `connection: ${wish}`).replace('1.1', version)}{`);
  await eventually(() => expect(heard.text).toContain('invalid_json'));
  expect(heard.text.toLowerCase()).toContain(`connection: ${wish}`);
});

test('a fault that overtakes a handler is logged once', async () => {
  const { socket, closed } = await dial(url);
  socket.write(
    'GET /metrics HTTP/1.1\r\nhost: test\r\nx-request-id: overtaken\r\ntransfer-encoding: chunked\r\n\r\nzz',
  );
  expect(await closed).toMatch(/^HTTP\/1.1 400 /);
  await metricsOf(url);
  expect(logs.filter(({ reqId }) => reqId === 'overtaken')).toMatchObject([{ status: 400 }]);
});

test('a bug in parsing costs one request', async () => {
  vi.mocked(parseJson).mockImplementationOnce(() => {
    throw new Error('inner detail');
  });
  expect([(await post(PATH, GOOD)).json.code, (await post(PATH, GOOD)).status]).toEqual(['internal_error', 200]);
});
