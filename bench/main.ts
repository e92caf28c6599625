// Runs each suite in its own process, so that none warms or pollutes another's compiled code.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const folder = new URL('suites/', import.meta.url);
const suites = readdirSync(folder).map((file) => file.replace(/\.ts$/, ''));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : suites;
const unknown = chosen.find((name) => !suites.includes(name));
if (unknown !== undefined) {
  console.error(`There is no suite ${unknown}. Choose from: ${suites.join(', ')}`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of chosen) {
  console.log(`\n## ${name}`);
  const file = fileURLToPath(new URL(`${name}.ts`, folder));
  const { status } = spawnSync(process.execPath, [...process.execArgv, '--expose-gc', file], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
