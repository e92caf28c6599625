import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { onTestFinished } from 'vitest';
import { listen } from '../support/app.js';

/** `SERVICE_URL` aims the tests at a running service, such as an installed package or an image. */
export const url = process.env.SERVICE_URL || (await listen()).url;

/** The service's address behind a proxy that serves nothing outside its prefix. */
export async function behindPrefix() {
  const proxy = createServer((request, response) => {
    if (!request.url.startsWith('/geometry/')) return response.writeHead(404).end();
    const { method, headers } = request;
    const onward = forward(url + request.url.slice('/geometry'.length), { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => void proxy.close());
  return `http://127.0.0.1:${proxy.address().port}/geometry/`;
}
