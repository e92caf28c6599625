import { sentence } from './errors.js';

export const PROBLEM_KINDS = {
  invalid_json: { status: 400, title: 'Invalid JSON' },
  invalid_request: { status: 400, title: 'Invalid request' },
  unauthorized: { status: 401, title: 'Unauthorized' },
  not_found: { status: 404, title: 'Not found' },
  method_not_allowed: { status: 405, title: 'Method not allowed' },
  request_timeout: { status: 408, title: 'Request timeout' },
  body_too_large: { status: 413, title: 'Body too large' },
  unsupported_media_type: { status: 415, title: 'Unsupported media type' },
  polygon_not_convex: { status: 422, title: 'Polygon not convex' },
  coincident_centers: { status: 422, title: 'Coincident centres' },
  both_fixed: { status: 422, title: 'Both bodies fixed' },
  limit_exceeded: { status: 422, title: 'Limit exceeded' },
  deadline_exceeded: { status: 422, title: 'Deadline exceeded' },
  headers_too_large: { status: 431, title: 'Headers too large' },
  internal_error: { status: 500, title: 'Internal error' },
  overloaded: { status: 503, title: 'Overloaded' },
} as const;

export type ProblemCode = keyof typeof PROBLEM_KINDS;

export interface FieldError {
  pointer: string;
  detail: string;
}

/** A failure, as RFC 9457 lays out. A class, so that it can be told from an answer. */
export class Problem {
  readonly title: string;
  readonly status: number;
  readonly code: ProblemCode;
  readonly detail: string;
  readonly errors: FieldError[];

  constructor(code: ProblemCode, detail: string, errors: FieldError[] = []) {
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
