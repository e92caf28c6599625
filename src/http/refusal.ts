import { Problem, type ProblemCode } from '../api/problem.js';

/** A Problem as an Error, which is how Fastify's hooks, parsers and handlers fail. */
export class Refusal extends Error {
  readonly problem: Problem;
  readonly statusCode: number;
  readonly headers: Record<string, string>;

  constructor(problem: Problem, headers: Record<string, string> = {}) {
    super(problem.detail);
    this.problem = problem;
    this.statusCode = problem.status;
    this.headers = problem.code === 'overloaded' ? { 'retry-after': '1' } : headers;
  }
}

export function refusal(code: ProblemCode, detail: string, headers?: Record<string, string>): Refusal {
  return new Refusal(new Problem(code, detail), headers);
}

export function orRefuse<Value>(outcome: Value | Problem): Value {
  if (outcome instanceof Problem) throw new Refusal(outcome);
  return outcome;
}
