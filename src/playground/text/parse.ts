import { guessRoute } from '../model/guess.js';
import { isObject, type JsonObject } from '../model/json.js';
import type { Query } from '../model/query.js';
import { ROUTES, type Route } from '../model/routes.js';

/** Text that can't be used. Its message is for the person who gave it. */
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

export function parseJson(text: string): unknown {
  if (text.length > LONGEST_TEXT) throw new Unreadable('The text is over 32 MiB, more than the service takes.');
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

/** Reads a request's JSON, or a curl command with that JSON in single quotes or a here-document. */
export function parseQuery(text: string, current: Route): Query {
  const isCurl = /^\s*curl\s/.test(text);
  const request = parseRequest(isCurl ? curlBody(text) : text);
  const named = isCurl ? ROUTES.find(({ path }) => text.replace(/\{.*\}/s, '').includes(path)) : undefined;
  return { route: named ?? guessRoute(request, current), request };
}

function curlBody(command: string): string {
  const [start, end] = [command.indexOf('{'), command.lastIndexOf('}')];
  if (start < 0 || end < start) throw new Unreadable('This curl command holds no JSON to draw.');
  const body = command.slice(start, end + 1);
  return command.slice(0, start).includes('<<') ? body : body.replaceAll("'\\''", "'");
}
