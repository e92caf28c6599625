import { execFile, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { listen } from './support/app.js';
import { forgetfulFront } from './support/forgetful.js';
import { ROOT } from './support/process.js';

const service = await listen();
const RUNNERS = {
  js: { needs: process.execPath, command: [process.execPath, '--input-type=module', '-e'] },
  python: { needs: 'python3', command: ['python3', '-c'] },
  sh: { needs: 'curl', command: ['sh', '-c'] },
};

/** The anchors that GitHub makes of a page's headings. */
function anchorsIn(file) {
  const prose = readFileSync(file, 'utf8').replace(/^```.*?^```$/gms, '');
  return [...prose.matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

describe.each([
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(`${ROOT}docs`)
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
])('%s', (page) => {
  const text = readFileSync(ROOT + page, 'utf8');
  const blocks = [...text.matchAll(/^```(\w+)\n(.*?)^```$/gms)].map(([, language, code]) => ({ language, code }));

  // A block that opens with a file's name is a module that the page's other blocks import.
  const fileOf = (code) => /^\/\/ (\w+\.mjs)\n/.exec(code)?.[1];
  const modules = blocks.filter(({ code }) => fileOf(code));

  async function run({ language, code }, url, skip) {
    const { needs, command } = RUNNERS[language];
    skip(spawnSync(needs, ['--version']).status !== 0, `${needs} is not installed`);
    const served = (source) => source.replaceAll('127.0.0.1:3000', new URL(url).host);
    const folder = mkdtempSync(join(tmpdir(), 'docs-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const module of modules) writeFileSync(join(folder, fileOf(module.code)), served(module.code));
    const [program, ...args] = [...command, served(code)];
    const cwd = code.includes("from './") ? folder : ROOT;
    const { stdout } = await promisify(execFile)(program, args, { cwd, env: { PATH: process.env.PATH } });
    return { language: 'text', code: `${stdout.trimEnd()}\n` };
  }

  blocks.forEach((block, index) => {
    const { language, code } = block;
    if (fileOf(code) || (language !== 'js' && language !== 'python' && !code.startsWith('curl'))) return;
    test(`block ${index} (${language}) prints what follows it`, async ({ skip }) => {
      expect(await run(block, service.url, skip)).toEqual(blocks[index + 1]);
    });
    if (!/withMap|mapId/.test(code)) return;
    test(`block ${index} (${language}) prints the same when its map is forgotten`, async ({ skip }) => {
      const { url, statuses } = await forgetfulFront(service.url);
      expect(await run(block, url, skip)).toEqual(blocks[index + 1]);
      expect(statuses).toContain(409);
    });
  });

  test('its links lead to files and headings that exist', () => {
    const broken = [...text.matchAll(/\]\((?!http)([^)]+)\)/g)]
      .map(([, link]) => link)
      .filter((link) => {
        const [target, anchor] = link.split('#');
        const file = target ? join(ROOT, dirname(page), target) : ROOT + page;
        return !existsSync(file) || (anchor !== undefined && !anchorsIn(file).includes(anchor));
      });
    expect(broken).toEqual([]);
  });
});
