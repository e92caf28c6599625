// Writes the OpenAPI document. With --check, fails if the committed one is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { openApiDocument } from '../src/api/openapi.js';

const PATH = 'openapi/openapi.json';
const document = `${JSON.stringify(openApiDocument(), null, 2)}\n`;

if (!process.argv.includes('--check')) {
  writeFileSync(PATH, document);
} else if (readFileSync(PATH, 'utf8') !== document) {
  console.error(`${PATH} is stale: run npm run openapi`);
  process.exitCode = 1;
}
