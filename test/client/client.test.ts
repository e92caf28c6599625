import { execFile } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import openapiTypescript, { astToString } from 'openapi-typescript';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../support/app.js';
import { ROOT } from '../support/process.js';

const { url } = await listen();

test('a generated client compiles, narrows shapes by type, calls the service, and resends a map', async () => {
  const cwd = mkdtempSync(join(tmpdir(), 'collision-client-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const document = await (await fetch(`${url}/openapi.json`)).json();
  writeFileSync(join(cwd, 'schema.ts'), astToString(await openapiTypescript(document)));
  writeFileSync(join(cwd, 'package.json'), '{"type": "module"}');
  copyFileSync(`${ROOT}test/client/caller.ts`, join(cwd, 'caller.ts'));
  symlinkSync(`${ROOT}node_modules`, join(cwd, 'node_modules'), 'junction');

  const node = (...args: string[]) => promisify(execFile)(process.execPath, args, { cwd });
  await node(
    'node_modules/typescript/bin/tsc',
    ...'--strict --skipLibCheck --module nodenext --types node caller.ts'.split(' '),
  );
  expect(JSON.parse((await node('caller.js', url)).stdout)).toEqual([
    1,
    3,
    2,
    2,
    'invalid_request',
    [2, false],
    [2, true],
  ]);
});
