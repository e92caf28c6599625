// Writes the OpenAPI documents, and the playground's digest of them. With --check, fails if a committed one is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { openApiDocument } from '../src/api/openapi.js';
import { dotnetDocument } from '../src/api/openapi-dotnet.js';
import { playgroundSpecs } from './playground-specs.js';

const main = openApiDocument();
const printed = (document: object): string => `${JSON.stringify(document, null, 2)}\n`;
const files = {
  'openapi/openapi.json': printed(main),
  'openapi/openapi-dotnet.json': printed(dotnetDocument(main)),
  'src/playground/model/specs.generated.ts': playgroundSpecs(main),
};

for (const [path, text] of Object.entries(files)) {
  if (!process.argv.includes('--check')) {
    writeFileSync(path, text);
  } else if (readFileSync(path, 'utf8') !== text) {
    console.error(`${path} is stale: run npm run openapi`);
    process.exitCode = 1;
  }
}
