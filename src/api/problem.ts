import { QUERY_FAILURES } from '../solver/batch.js';
import { QueryError, sentence } from '../solver/errors.js';

export const PROBLEM_KINDS = {
  invalid_json: { status: 400, title: 'Invalid JSON' },
  ...QUERY_FAILURES,
  unauthorized: { status: 401, title: 'Unauthorized' },
  not_found: { status: 404, title: 'Not found' },
  method_not_allowed: { status: 405, title: 'Method not allowed' },
  request_timeout: { status: 408, title: 'Request timeout' },
  unknown_map: { status: 409, title: 'Unknown map' },
  body_too_large: { status: 413, title: 'Body too large' },
  unsupported_media_type: { status: 415, title: 'Unsupported media type' },
  deadline_exceeded: { status: 422, title: 'Deadline exceeded' },
  headers_too_large: { status: 431, title: 'Headers too large' },
  internal_error: { status: 500, title: 'Internal error' },
  overloaded: { status: 503, title: 'Overloaded' },
} as const;

export type ProblemCode = keyof typeof PROBLEM_KINDS;

/** A name and not a link, so that it is the same on every replica and behind any proxy. */
export const PROBLEM_TYPE_PREFIX = 'urn:collision-service:problem:';

export interface FieldError {
  pointer: string;
  detail: string;
}

/** A failure, as RFC 9457 lays out. A class, so that it can be told from an answer. */
export class Problem {
  readonly type: string;
  readonly title: string;
  readonly status: number;
  readonly code: ProblemCode;
  readonly detail: string;
  readonly errors: FieldError[];

  constructor(code: ProblemCode, detail: string, errors: FieldError[] = []) {
    this.type = PROBLEM_TYPE_PREFIX + code;
    this.title = PROBLEM_KINDS[code].title;
    this.status = PROBLEM_KINDS[code].status;
    this.code = code;
    this.detail = detail;
    this.errors = errors;
  }
}

export function fieldProblem(code: ProblemCode, pointer: string, detail: string): Problem {
  return new Problem(code, sentence(pointer, detail), [{ pointer, detail }]);
}

/** `base` is the pointer of the query that the solver refused. */
export function queryProblem({ code, pointer, detail }: QueryError, base: string = ''): Problem {
  return fieldProblem(code, base + pointer, detail);
}

/** Calls one of the solver's functions, and gives its refusal as a Problem. */
export function orProblem<Input, Output>(query: (input: Input) => Output, input: Input): Output | Problem {
  try {
    return query(input);
  } catch (error) {
    if (error instanceof QueryError) return queryProblem(error);
    throw error;
  }
}
