// A case lives in the URL's fragment, which browsers send to no server.
import { type Query, sentTo } from '../model/query.js';
import { findRoute } from '../model/routes.js';
import { UNITS, type Unit } from './format.js';
import { parseRequest, Unreadable } from './parse.js';

/** The part of the page's state that a link holds. */
export interface Linked {
  query: Query;
  batchIndex: number;
  unit: Unit;
  yUp: boolean;
}

const LONGEST_LINKED_JSON = 100_000;
/** How many bytes go to one call as its arguments, well under any browser's limit. */
const CHUNK = 8192;

function toBase64Url(text: string): string {
  const bytes = new TextEncoder().encode(text);
  let binary = '';
  for (let at = 0; at < bytes.length; at += CHUNK) binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(encoded: string): string {
  const bytes = atob(encoded.replaceAll('-', '+').replaceAll('_', '/'));
  return new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

/** The URL fragment for a case, or `undefined` if the request is too large for a link. */
export function writeFragment(
  { query, batchIndex, unit, yUp }: Linked,
  longest = LONGEST_LINKED_JSON,
): string | undefined {
  const json = JSON.stringify(query.request);
  if (json.length > longest) return undefined;
  const index = batchIndex > 0 ? `&query=${batchIndex}` : '';
  const stray = query.strayPath ? `&path=${encodeURIComponent(query.strayPath)}` : '';
  return `#route=${query.route.path}${stray}&unit=${unit}&y=${yUp ? 'up' : 'down'}${index}&request=${toBase64Url(json)}`;
}

export function readFragment(fragment: string): Linked {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  const route = findRoute(fields.get('route') ?? '');
  if (route === undefined) throw new Unreadable('The link names no route that the playground knows.');
  const index = Number(fields.get('query'));
  const path = fields.get('path');
  try {
    const query = { route, request: parseRequest(fromBase64Url(fields.get('request') ?? '')) };
    return {
      query: path ? sentTo(query, path) : query,
      batchIndex: Number.isSafeInteger(index) && index > 0 ? index : 0,
      unit: UNITS.find((unit) => unit === fields.get('unit')) ?? UNITS[0],
      yUp: fields.get('y') !== 'down',
    };
  } catch {
    throw new Unreadable('The request in the link is damaged: the link may have been cut short.');
  }
}
