import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { afterAll, describe, expect, test } from 'vitest';
import { findRoute } from '../../src/playground/model/routes.js';
import { parseQuery } from '../../src/playground/text/parse.js';
import { SNIPPETS } from '../../src/playground/text/snippets.js';
import { listen } from '../support/app.js';
import { circle, going } from '../support/shapes.js';

const { url, post } = await listen();
const echo = createServer(async (request, response) => {
  response.end(JSON.stringify({ authorization: request.headers.authorization, body: JSON.parse(await text(request)) }));
}).listen(0, '127.0.0.1');
await once(echo, 'listening');
afterAll(() => void echo.close());

const AWKWARD_ID = `it's "a" \\n \\ $HOME \`x\` \${y} !! ''' """ {}\nJSON\n é 🎱 \u2028 true null`;
const small = {
  bodies: [circle(0, 0, 1, { id: AWKWARD_ID, ...going(1, 1e-7), fixed: false }), circle(3, 0, 1, { fixed: true })],
  walls: null,
  duration: 1e21,
};
const large = {
  ...small,
  bodies: [...small.bodies, ...Array.from({ length: 3000 }, (_, x) => circle(3 * x, 9, 1))],
  duration: 2,
};

describe.each([
  { language: 'curl', needs: 'curl', command: ['sh'] },
  { language: 'JavaScript', needs: process.execPath, command: [process.execPath, '--input-type=module'] },
  { language: 'Python', needs: 'python3', command: ['python3'] },
])('the $language snippet', ({ language, needs, command: [program, ...args] }) => {
  const testIfInstalled = test.skipIf(spawnSync(needs, ['--version']).error);

  async function run(call) {
    const running = promisify(execFile)(program, args, {
      env: { PATH: process.env.PATH, API_KEY: 'sesame' },
      maxBuffer: 1e8,
    });
    running.child.stdin.end(SNIPPETS[language](call));
    return JSON.parse((await running).stdout);
  }

  testIfInstalled.each([
    ['a request with an awkward id', small, 200],
    ['a large request', large, 200],
    ['a refused request', { ...small, duration: -1 }, 400],
  ])('prints what the service says to %s', async (_, request, status) => {
    const direct = await post('/scene/simulate', request);
    expect(direct.status).toBe(status);
    expect(await run({ url: `${url}/scene/simulate`, request, needsKey: false })).toEqual(direct.json);
  });

  testIfInstalled('takes the key from the environment', async () => {
    const call = { url: `http://127.0.0.1:${echo.address().port}/`, request: small, needsKey: true };
    expect(await run(call)).toEqual({ authorization: 'Bearer sesame', body: small });
  });
});

test.each([small, large])('a copied curl command can be pasted back', (request) => {
  const command = SNIPPETS.curl({ url: `${url}/scene/simulate`, request, needsKey: true });
  expect(parseQuery(command, findRoute('/sweep/aabb'))).toEqual({ route: findRoute('/scene/simulate'), request });
});
