// No deadline stops JSON.parse, and 32 MiB of brackets would take it over a gigabyte. So the bytes are scanned first.
import { Problem } from '../../solver/problem.js';

const MAX_DEPTH = 16;
const MAX_CONTAINERS = 3_000_000;
const MAX_KEYS = 64;

const QUOTE = 0x22;
const COLON = 0x3a;
const BACKSLASH = 0x5c;
/** Setting this bit turns square brackets into curly ones. */
const CURLY_BIT = 0x20;
const OPEN = 0x7b;
const CLOSE = 0x7d;

/** The limit on the JSON's structure that the bytes break, if any. Their syntax is left to the parser. */
export function scanStructure(bytes: Uint8Array): Problem | undefined {
  const keys = new Int32Array(MAX_DEPTH + 1);
  const length = bytes.length;
  let depth = 0;
  let containers = 0;
  for (let at = 0; at < length; at++) {
    const byte = bytes[at];
    if (byte < COLON) {
      if (byte !== QUOTE) continue;
      for (at++; at < length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === COLON) {
      if (++keys[depth] > MAX_KEYS) return overLimit(`${MAX_KEYS} keys in one object`);
    } else if ((byte | CURLY_BIT) === OPEN) {
      if (++depth > MAX_DEPTH) return overLimit(`${MAX_DEPTH} levels of nesting`);
      if (++containers > MAX_CONTAINERS) return overLimit(`${MAX_CONTAINERS} objects and arrays`);
      keys[depth] = 0;
    } else if ((byte | CURLY_BIT) === CLOSE && --depth <= 0) {
      // The parser reads no further than the end of the first value.
      break;
    }
  }
  return undefined;
}

function overLimit(limit: string): Problem {
  return new Problem('limit_exceeded', `The JSON is over the limit of ${limit}`);
}
