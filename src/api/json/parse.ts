import { isUtf8 } from 'node:buffer';
import { Problem } from '../problem.js';
import { locateJsonFault } from './locate.js';

/** The body's value, or a Problem. */
export function parseJson(bytes: Buffer): unknown {
  if (!isUtf8(bytes)) return jsonProblem(bytes);
  try {
    return JSON.parse(textOf(bytes));
  } catch {
    return jsonProblem(bytes);
  }
}

/** Past the byte-order mark, if there is one. */
export function startOfText(bytes: Buffer): number {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
}

function textOf(bytes: Buffer): string {
  return bytes.toString('utf8', startOfText(bytes));
}

/** Says why a body is not JSON. */
export function jsonProblem(bytes: Buffer): Problem {
  if (!isUtf8(bytes) || looksWide(bytes)) return encodingProblem(bytes);
  const text = textOf(bytes);
  if (text.trim() === '') return new Problem('invalid_json', 'The body is empty: send a JSON object');
  return new Problem('invalid_json', `The body is not JSON: ${locateJsonFault(text)}`);
}

function looksWide(bytes: Buffer): boolean {
  return bytes[0] === 0 || bytes[1] === 0 || (bytes[0] >= 0xfe && bytes[1] >= 0xfe);
}

function encodingProblem(bytes: Buffer): Problem {
  if (bytes[0] === 0x1f && bytes[1] === 0x8b)
    return new Problem('invalid_json', 'The body looks gzipped: compress it once, and send "Content-Encoding: gzip"');
  const found = looksWide(bytes) ? 'it looks like UTF-16 or UTF-32' : 'it holds bytes that are not';
  return new Problem('invalid_json', `The body must be UTF-8, but ${found}`);
}
