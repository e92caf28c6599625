// Parses a body a piece at a time, so that junk is never all in memory and a deadline can stop the work.
import { isUtf8 } from 'node:buffer';
import { checkpoint } from '../../solver/checkpoint.js';
import type { Problem } from '../problem.js';
import { jsonProblem, startOfText } from './parse.js';
import type { List } from './scan.js';

/** Parsing and validating 32 bytes is about a step. */
const BYTES_A_STEP_LOG = 5;

/** A request without the items of its lists. */
export interface Envelope {
  /** With its lists empty. */
  request: unknown;
  /** Each list's field, as `bodies` or `map/bodies`. One whose key is repeated later has none. */
  names: (string | undefined)[];
}

export function parseEnvelope(bytes: Buffer, lists: readonly List[]): Envelope | Problem {
  if (!isUtf8(bytes)) return jsonProblem(bytes);
  // Each list's items give way to its number.
  let text = '';
  let from = startOfText(bytes);
  for (const [index, { cuts }] of lists.entries()) {
    text += bytes.toString('utf8', from, cuts[0] + 1) + index;
    from = cuts[cuts.length - 1];
  }
  const request = tryParse(text + bytes.toString('utf8', from));
  if (request === undefined) return jsonProblem(bytes);

  const names: Envelope['names'] = lists.map(() => undefined);
  if (lists.length > 0) nameLists(request, '', names);
  return { request, names };
}

function nameLists(holder: unknown, prefix: string, names: Envelope['names']): void {
  if (typeof holder !== 'object' || holder === null) return;
  for (const [key, value] of Object.entries(holder)) {
    if (Array.isArray(value)) names[value.pop()] = prefix + key;
    else if (prefix === '') nameLists(value, `${key}/`, names);
  }
}

/** Hands each item to `take`, until that gives a Problem. */
export function parseItems(
  bytes: Buffer,
  { cuts }: List,
  take: (item: unknown) => Problem | undefined,
): Problem | undefined {
  for (let piece = 1; piece < cuts.length; piece++) {
    checkpoint((cuts[piece] - cuts[piece - 1]) >> BYTES_A_STEP_LOG);
    const items = tryParse(`[${bytes.toString('utf8', cuts[piece - 1] + 1, cuts[piece])}]`) as unknown[] | undefined;
    // An empty piece beside a cut is a stray comma.
    if (items === undefined || (items.length === 0 && cuts.length > 2)) return jsonProblem(bytes);
    for (const item of items) {
      checkpoint(4);
      const problem = take(item);
      if (problem !== undefined) return problem;
    }
  }
  return undefined;
}

function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
