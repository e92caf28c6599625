import { checkpoint } from '../solver/checkpoint.js';
import { Problem } from './problem.js';

/** Holds the most results that an answer may have, with the longest ids in ASCII. */
export const MAX_ANSWER_BYTES = 192 * 1024 * 1024;
/** List items stringified at once. One string of a whole answer would treble its memory. */
const ITEMS_AT_ONCE = 1024;
/** An answer of up to so many items is stringified whole. */
const FEW_ITEMS = 256;
/** Printing an item's numbers takes about a microsecond or two. */
const STEPS_AN_ITEM = 8;
const CHUNK_CHARACTERS = 256 * 1024;

const encoder = new TextEncoder();

/**
 * `JSON.stringify(answer)`. A short answer is given as text, which costs less to pass between threads and to send, and a
 * long one as chunks of bytes that each own their memory.
 */
export function serialize(answer: object): string | Uint8Array[] | Problem {
  if (hasFewItems(answer)) return JSON.stringify(answer);
  const chunks: Uint8Array[] = [];
  let size = 0;
  let text = '';
  const flush = (): void => {
    const chunk = encoder.encode(text);
    chunks.push(chunk);
    size += chunk.length;
    text = '';
  };
  for (const piece of piecesOfObject(answer)) {
    if (text.length >= CHUNK_CHARACTERS) flush();
    if (size > MAX_ANSWER_BYTES) break;
    text += piece;
  }
  flush();
  if (size <= MAX_ANSWER_BYTES) return chunks;
  return new Problem(
    'limit_exceeded',
    `The answer is over the limit of ${MAX_ANSWER_BYTES >> 20} MiB: send shorter ids, or ask for less at once`,
  );
}

function hasFewItems(answer: object): boolean {
  let items = 0;
  for (const list of Object.values(answer)) {
    if (!Array.isArray(list)) continue;
    if (list.length > FEW_ITEMS) return false;
    for (const item of list) items += itemsIn(item);
  }
  return items <= FEW_ITEMS;
}

function* piecesOfObject(object: object): Generator<string> {
  let separator = '';
  yield '{';
  for (const [key, value] of Object.entries(object)) {
    if (value === undefined) continue;
    yield `${separator}${JSON.stringify(key)}:`;
    if (Array.isArray(value)) yield* piecesOfList(value);
    else yield JSON.stringify(value);
    separator = ',';
  }
  yield '}';
}

function* piecesOfList(list: object[]): Generator<string> {
  yield '[';
  for (let start = 0, end = 0; start < list.length; start = end) {
    if (start > 0) yield ',';
    let items = 0;
    while (end < list.length && items + itemsIn(list[end]) <= ITEMS_AT_ONCE) items += itemsIn(list[end++]);
    checkpoint(STEPS_AN_ITEM * items);
    if (end > start) yield JSON.stringify(list.slice(start, end)).slice(1, -1);
    else yield* piecesOfObject(list[end++]);
  }
  yield ']';
}

/** An item may hold long lists of its own, as a ray does its hits. */
function itemsIn(item: object): number {
  let items = 1;
  for (const key in item) {
    const value: unknown = item[key as keyof object];
    if (Array.isArray(value)) items += value.length;
  }
  return items;
}

export function sizeOf(chunks: readonly Uint8Array[]): number {
  return chunks.reduce((size, chunk) => size + chunk.length, 0);
}
