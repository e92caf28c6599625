// What an install does when npm has left out the build tools. `npm run test:install` runs whole installs.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT, userEnvironment } from './support/process.js';

const { scripts } = JSON.parse(readFileSync(`${ROOT}package.json`, 'utf8'));

function prepare(files, settings = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'prepare-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const file of ['package.json', ...files]) cpSync(ROOT + file, join(cwd, file));
  return spawnSync(scripts.prepare, { cwd, shell: true, encoding: 'utf8', env: { ...userEnvironment(), ...settings } });
}

test('a built checkout is used as it is', () => {
  expect(prepare(['scripts/prepare.js', 'dist/main.js'])).toMatchObject({ status: 0 });
});

test('a build that was copied without the sources is used as it is', () => {
  expect(prepare(['dist/main.js'])).toMatchObject({ status: 0 });
});

test('a checkout that is not built fails, and says how to build it', () => {
  const advice = expect.stringContaining('npm ci --include=dev');
  expect(prepare(['scripts/prepare.js'])).toMatchObject({ status: 1, stderr: advice });
});

test('a global install of the sources fails, and says to make a tarball', () => {
  const advice = expect.stringContaining('npm pack <the git URL>');
  expect(prepare(['scripts/prepare.js'], { npm_config_global: 'true' })).toMatchObject({ status: 1, stderr: advice });
});
