import { request } from 'node:http';
import { JSON_HEADERS } from './load.js';

/** Posts on a connection of its own and drops the answer. Gives the status, or the error's code. */
export function upload(url: string, body: Buffer): Promise<string> {
  return new Promise((resolve) => {
    const failed = (error: NodeJS.ErrnoException): void => resolve(error.code ?? error.message);
    const headers = { ...JSON_HEADERS, 'content-length': body.length };
    const call = request(url, { method: 'POST', headers, agent: false }, (response) => {
      response.on('error', failed).on('end', () => resolve(String(response.statusCode)));
      response.resume();
    });
    call.on('error', failed).end(body);
  });
}
