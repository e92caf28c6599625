/** Why a request was refused, for a program to switch on. */
export type QueryErrorCode =
  | 'invalid_request'
  | 'polygon_not_convex'
  | 'empty_shape'
  | 'coincident_centers'
  | 'both_fixed'
  | 'space_required'
  | 'limit_exceeded';

/** Thrown for a request that is invalid or has no answer. `code` is the same as in the HTTP service's errors. */
export class QueryError extends Error {
  override readonly name: string = 'QueryError';
  readonly code: QueryErrorCode;
  /** JSON Pointer to the field at fault; empty for the whole request. */
  readonly pointer: string;
  /** What is wrong with that field. */
  readonly detail: string;

  constructor(code: QueryErrorCode, pointer: string, detail: string) {
    // The pointer says where the fault is, and a stack trace would cost a batch of bad queries more than its answers.
    const { stackTraceLimit } = Error;
    Reflect.set(Error, 'stackTraceLimit', 0);
    super(sentence(pointer, detail));
    Reflect.set(Error, 'stackTraceLimit', stackTraceLimit);
    this.code = code;
    this.pointer = pointer;
    this.detail = detail;
  }
}

export function sentence(pointer: string, detail: string): string {
  return `${pointer === '' ? 'The request' : pointer} ${detail}`;
}

export function refuse(pointer: string, detail: string): never {
  throw new QueryError('invalid_request', pointer, detail);
}

const QUOTE_LENGTH = 40;

/** A caller's text, cut short and escaped. */
export function quote(text: string): string {
  return JSON.stringify(text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text);
}

export function describeValue(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (typeof value === 'string') return `the string ${quote(value)}`;
  if (value === null || typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}
