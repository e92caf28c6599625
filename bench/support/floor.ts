import { post, type Server } from './load.js';

/** Has the bare server answer `path` with what the service answers. */
export async function mirror(service: Server, bare: Server, path: string, body: string): Promise<void> {
  await fetch(bare.url + path, { method: 'PUT', body: await post(service.url + path, body) });
}
