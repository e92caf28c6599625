import { execFile, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, describe, expect, test } from 'vitest';
import { listen } from './support/app.js';
import { ROOT } from './support/process.js';

const { url } = await listen();
const RUNNERS = {
  js: { needs: process.execPath, command: [process.execPath, '--input-type=module', '-e'] },
  python: { needs: 'python3', command: ['python3', '-c'] },
  sh: { needs: 'curl', command: ['sh', '-c'] },
};

describe.each([
  'README.md',
  ...readdirSync(`${ROOT}docs`)
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
])('%s', (page) => {
  const text = readFileSync(ROOT + page, 'utf8');
  const blocks = [...text.matchAll(/^```(\w+)\n(.*?)^```$/gms)].map(([, language, code]) => ({ language, code }));

  // A block that opens with a file's name is a module that the page's other blocks import.
  const folder = mkdtempSync(join(tmpdir(), 'docs-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  blocks.forEach(({ language, code }, index) => {
    const served = code.replaceAll('http://127.0.0.1:3000', url);
    const file = /^\/\/ (\w+\.mjs)\n/.exec(code)?.[1];
    if (file !== undefined) {
      writeFileSync(join(folder, file), served);
      return;
    }
    if (language !== 'js' && language !== 'python' && !code.startsWith('curl')) return;
    const { needs, command } = RUNNERS[language];
    test.skipIf(spawnSync(needs, ['--version']).error)(
      `block ${index} (${language}) prints what follows it`,
      async () => {
        const [program, ...args] = [...command, served];
        const cwd = code.includes("from './") ? folder : ROOT;
        const { stdout } = await promisify(execFile)(program, args, { cwd, env: { PATH: process.env.PATH } });
        expect(blocks[index + 1]).toEqual({ language: 'text', code: `${stdout.trimEnd()}\n` });
      },
    );
  });

  test('its links lead somewhere', () => {
    const targets = [...text.matchAll(/\]\((?!http|#)([^)#]+)/g)].map(([, target]) =>
      join(ROOT, dirname(page), target),
    );
    expect(targets.filter((target) => !existsSync(target))).toEqual([]);
  });
});
