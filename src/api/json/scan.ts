// No deadline stops JSON.parse, and 32 MiB of the wrong text can take it gigabytes. So the bytes are scanned first.
import { checkpoint } from '../../solver/checkpoint.js';
import { Problem } from '../problem.js';

const MAX_DEPTH = 16;
const MAX_CONTAINERS = 3_000_000;
const MAX_KEYS = 1000;
/**
 * In one item of a list, or outside the lists. A query of two regions, each of 33,333 triangles, holds 1,067,000.
 * Keys count too, since unlike keys cost the parser far more memory than values do.
 */
const MAX_VALUES = 1_200_000;
const PIECE_BYTES = 64 * 1024;

const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const BACKSLASH = 0x5c;
/** Setting this bit turns square brackets into curly ones. */
const CURLY_BIT = 0x20;
const OPEN = 0x7b;
const CLOSE = 0x7d;

/** An outermost array: the whole request, its field, or a field of that, as `map.bodies` is. */
export interface List {
  /** The offsets of its opening bracket, of some commas between its items, and of its end. */
  cuts: number[];
  commas: number;
}

/** The request's lists, or the limit on structure that it breaks. Syntax is left to the parser. */
export function scanStructure(bytes: Uint8Array): List[] | Problem {
  const keys = new Int32Array(MAX_DEPTH + 1);
  const lists: List[] = [];
  const length = bytes.length;
  let list: List = { cuts: [], commas: 0 };
  /** The depth of the open list's items, or 0. */
  let listDepth = 0;
  let nextCut = 0;
  let depth = 0;
  let containers = 0;
  let values = 0;
  let valuesOutside = 0;
  for (let at = 0; at < length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      for (at++; at < length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === COMMA) {
      if (depth !== listDepth) values++;
      else if (depth === 0 || values > MAX_VALUES) break;
      else {
        values = 0;
        list.commas++;
        if (at < nextCut) continue;
        list.cuts.push(at);
        checkpoint(PIECE_BYTES >> 7);
        nextCut = at + PIECE_BYTES;
      }
    } else if (byte === COLON) {
      if (++keys[depth] > MAX_KEYS) return overLimit(`${MAX_KEYS} keys in one object`);
      values++;
    } else if ((byte | CURLY_BIT) === OPEN) {
      if (++depth > MAX_DEPTH) return overLimit(`${MAX_DEPTH} levels of nesting`);
      if (++containers > MAX_CONTAINERS) return overLimit(`${MAX_CONTAINERS} objects and arrays`);
      keys[depth] = 0;
      values++;
      if (byte === OPEN || listDepth > 0 || depth > 3) continue;
      if (values > MAX_VALUES) break;
      list = { cuts: [at], commas: 0 };
      lists.push(list);
      listDepth = depth;
      nextCut = at + PIECE_BYTES;
      valuesOutside = values;
      values = 0;
    } else if ((byte | CURLY_BIT) === CLOSE) {
      if (depth === listDepth) {
        if (depth === 0 || values > MAX_VALUES) break;
        list.cuts.push(at);
        listDepth = 0;
        values = valuesOutside;
      }
      // The parser reads no further than the end of the first value.
      if (--depth === 0) break;
    }
  }
  if (values > MAX_VALUES) return overLimit(`${MAX_VALUES} values and keys in one query, body or other field`);
  if (listDepth > 0) list.cuts.push(length);
  return lists;
}

function overLimit(limit: string): Problem {
  return new Problem('limit_exceeded', `The JSON is over the limit of ${limit}`);
}
