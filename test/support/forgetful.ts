import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A front for the service that reverses each `mapId` it answers, so that every call by id gets the service's own 409. */
export async function forgetfulFront(service: string): Promise<{ url: string; statuses: number[] }> {
  const statuses: number[] = [];
  const front = createServer(async (request, reply) => {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(service + request.url, { method: 'POST', headers, body: await text(request) });
    const answer = (await response.json()) as { mapId?: string };
    answer.mapId &&= [...answer.mapId].reverse().join('');
    statuses.push(response.status);
    reply.writeHead(response.status, headers).end(JSON.stringify(answer));
  }).listen(0, '127.0.0.1');
  await once(front, 'listening');
  onTestFinished(() => void front.close());
  return { url: `http://127.0.0.1:${(front.address() as AddressInfo).port}`, statuses };
}
