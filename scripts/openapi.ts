// Writes the OpenAPI documents. With --check, fails if a committed one is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { openApiDocument } from '../src/api/openapi.js';
import { dotnetDocument } from '../src/api/openapi-dotnet.js';

const main = openApiDocument();
const documents = { 'openapi/openapi.json': main, 'openapi/openapi-dotnet.json': dotnetDocument(main) };

for (const [path, document] of Object.entries(documents)) {
  const text = `${JSON.stringify(document, null, 2)}\n`;
  if (!process.argv.includes('--check')) {
    writeFileSync(path, text);
  } else if (readFileSync(path, 'utf8') !== text) {
    console.error(`${path} is stale: run npm run openapi`);
    process.exitCode = 1;
  }
}
