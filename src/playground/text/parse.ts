import { isObject, type JsonObject } from '../model/json.js';
import { type Query, sentTo } from '../model/query.js';
import { ROUTES, type Route } from '../model/routes.js';
import { isCurl, readCurl } from './curl.js';

/** Thrown for text that can't be used. Its message is shown to the user. */
export class Unreadable extends Error {}

// The service's own limits.
const LONGEST_TEXT = 32 * 1024 * 1024;
const DEEPEST = 16;

/** Refuses what would not survive being printed again: `1e999` would come out as `null`. */
function checkPrintable(value: unknown, depth: number): void {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Unreadable('A number is too large for a double.');
  if (typeof value !== 'object' || value === null) return;
  if (depth > DEEPEST) throw new Unreadable(`The JSON is nested over ${DEEPEST} deep.`);
  for (const member of Object.values(value)) checkPrintable(member, depth + 1);
}

function checkLength(text: string): void {
  if (text.length > LONGEST_TEXT) throw new Unreadable('The text is over 32 MiB, more than the service takes.');
}

export function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch (error) {
    throw new Unreadable(`This is not valid JSON. ${(error as Error).message}`);
  }
  checkPrintable(value, 1);
  return value;
}

export function parseRequest(text: string): JsonObject {
  if (text.trim() === '') throw new Unreadable('The request is empty. Paste its JSON, or a curl command.');
  const request = parseJson(text);
  if (!isObject(request)) throw new Unreadable('A request is a JSON object, such as {"a": …, "b": …}.');
  return request;
}

/**
 * Parses pasted text. Bare JSON goes to the `current` route, and a curl command to the route in its URL. `root` is the
 * path prefix that this service is served under.
 */
export function parseQuery(text: string, current: Route, root = '/'): Query {
  checkLength(text);
  const { body, path } = isCurl(text) ? readCurl(text) : { body: text, path: undefined };
  if (body === undefined) throw new Unreadable('This curl command holds no JSON to draw.');
  const request = parseRequest(body);
  if (path === undefined) return { route: current, request };
  const route = ROUTES.find((known) => path.includes(known.path)) ?? current;
  return sentTo({ route, request }, path.startsWith(root) ? path.slice(root.length - 1) : path);
}

/** A notice of how a curl command's own call would differ from the page's, which is always a POST of JSON. */
export function caveatOf(text: string): string {
  if (!isCurl(text)) return '';
  const { method, saysJson, hasLogin } = readCurl(text);
  return [
    method !== 'POST' && `The command's ${method} would be refused with 405. This was sent as a POST.`,
    !saysJson && 'The command would be refused with 415: it lacks the Content-Type: application/json sent here.',
    // The header is not reused, since it may hold the key of another host.
    hasLogin && "The command's Authorization header was not used. The page asks for a key if this service needs one.",
  ]
    .filter(Boolean)
    .join(' ');
}
