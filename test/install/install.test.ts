// Runs the README's commands in folders outside the checkout, from a git repository of the files as they are now.
import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ROOT, userEnvironment } from '../support/process.js';
import { CROWD } from '../support/scenes.js';

const scratch = mkdtempSync(join(tmpdir(), 'install-'));
const repository = join(scratch, 'repository');
const env = { ...userEnvironment(), npm_config_prefer_offline: 'true', npm_config_audit: 'false' };
/** A global install goes into this folder's own prefix. */
const prefixOf = (folder) => `${folder}-global`;
const shell = (command, cwd) => promisify(exec)(command, { cwd, env: { ...env, npm_config_prefix: prefixOf(cwd) } });
const readme = readFileSync(`${ROOT}README.md`, 'utf8');

/** The README's one command that starts so. */
function fromReadme(start) {
  const lines = readme.split('\n').filter((line) => line.startsWith(start));
  expect(lines).toHaveLength(1);
  return lines[0].replace('https://example.com/collision-service.git', pathToFileURL(repository).href);
}

function newProject(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  return folder;
}

async function builtCheckout(name) {
  await shell(`git clone -q repository ${name}`, scratch);
  cpSync(`${ROOT}dist`, join(scratch, name, 'dist'), { recursive: true });
  return join(scratch, name);
}

async function expectLibrary(folder) {
  const program = `import { overlapCircleCircle } from 'collision-service/solver';
    const circle = (x, radius) => ({ center: { x, y: 0 }, radius });
    console.log(overlapCircleCircle({ a: circle(0, 0.1), b: circle(0.8, 0.7) }).status);`;
  writeFileSync(join(folder, 'program.mjs'), program);
  expect((await shell('node program.mjs', folder)).stdout).toBe('touching\n');
}

async function expectService(command, args, cwd) {
  const child = spawn(command, args, { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [line] = await once(createInterface(child.stdout), 'line');
    const { url } = JSON.parse(line);
    const scene = { method: 'POST', headers: { 'content-type': 'application/json' }, body: CROWD };
    for (const [path, options] of [['/scene/overlaps', scene], ['/docs'], ['/docs/scalar.js'], ['/playground']]) {
      const response = await fetch(url + path, options);
      await response.arrayBuffer();
      expect(response.status, path).toBe(200);
    }
  } finally {
    child.kill('SIGINT');
  }
}

beforeAll(async () => {
  const filter = (path) => !['node_modules', 'dist', '.git'].includes(basename(path));
  cpSync(ROOT, repository, { recursive: true, filter });
  const git = 'git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false';
  await shell(`git init -q && git add -A && ${git} commit -qm test`, repository);
});
afterAll(() => rmSync(scratch, { recursive: true }));

/** Installs the tarball that is in `folder`, as a command and as a library. */
async function expectTarball(folder) {
  await shell(fromReadme('npm install -g ./'), folder);
  await expectService(join(prefixOf(folder), 'bin', 'collision-service'), [], scratch);
  await shell(fromReadme('npm install ./'), folder);
  await expectLibrary(folder);
}

describe.concurrent('a built checkout', () => {
  test('packs to a tarball that installs the command and the library', async () => {
    const folder = newProject('from-checkout');
    await shell(`npm pack --pack-destination "${folder}"`, await builtCheckout('packed'));
    await expectTarball(folder);
  });

  test('runs with no dev dependencies', async () => {
    const folder = await builtCheckout('production');
    await shell(fromReadme('npm ci --omit=dev'), folder);
    await expectService('npm', ['start', '--silent'], folder);
  });
});

// For each of these npm installs the build tools and builds twice, so `.ci/run` leaves them out.
describe.concurrent('a git URL', () => {
  test('packs to a tarball that installs the command and the library', async () => {
    const folder = newProject('from-git-tarball');
    await shell(fromReadme('npm pack git+'), folder);
    await expectTarball(folder);
  });

  test('installs the library', async () => {
    const folder = newProject('from-git');
    await shell(fromReadme('npm install git+'), folder);
    await expectLibrary(folder);
  });
});
