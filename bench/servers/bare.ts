// The floor: parses the body and stringifies the answer that a PUT to the same path has set.
import { createServer } from 'node:http';

const answers = new Map<string | undefined, unknown>();

createServer((request, response) => {
  const chunks: Buffer[] = [];
  request.on('data', (chunk: Buffer) => chunks.push(chunk));
  request.on('end', () => {
    const body: unknown = JSON.parse((chunks.length === 1 ? chunks[0] : Buffer.concat(chunks)).toString() || 'null');
    if (request.method === 'PUT') answers.set(request.url, body);
    const json = JSON.stringify(answers.get(request.url) ?? null);
    response.writeHead(200, { 'content-type': 'application/json', 'content-length': Buffer.byteLength(json) });
    response.end(json);
  });
}).listen(Number(process.env.PORT), '127.0.0.1');
