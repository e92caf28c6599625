import type { FieldError, Problem } from '../../api/problem.js';
import { asList, isObject, type JsonObject } from '../model/json.js';

/** Why a call failed: the service's problem, or one made here if the service did not answer. */
export type Refusal = Pick<Problem, 'title' | 'detail' | 'errors'> & { code?: string };

/** The result of one HTTP call, whether or not it succeeded. */
export interface Outcome {
  /** 0 if the service was not reached. */
  status: number;
  /** The JSON that came back, whether answer or problem. */
  body?: unknown;
  refusal?: Refusal;
  milliseconds: number;
  /** The seconds that a busy service asked the page to wait. */
  retryAfter?: number;
}

/** The URL of a route, relative to the page so that it works behind a proxy's path prefix. */
export function urlOf(path: string): string {
  const url = new URL(`.${path}`, location.href);
  // A proxy's login may be in the page's URL. It must not reach a copied snippet.
  return url.origin + url.pathname;
}

/** Whether a failure may be temporary, so that a retry is worth offering. */
export function isPassing({ status, refusal }: Outcome): boolean {
  return [0, 408, 429].includes(status) || status >= 500 || refusal?.code === 'deadline_exceeded';
}

function isProblem(body: unknown): body is Refusal {
  return isObject(body) && typeof body.title === 'string' && typeof body.detail === 'string';
}

function isFieldError(error: unknown): error is FieldError {
  return isObject(error) && typeof error.pointer === 'string' && typeof error.detail === 'string';
}

export async function post(path: string, request: JsonObject, key: string, signal: AbortSignal): Promise<Outcome> {
  const headers = { 'Content-Type': 'application/json', ...(key === '' ? {} : { Authorization: `Bearer ${key}` }) };
  const started = performance.now();
  const response = await fetch(urlOf(path), { method: 'POST', headers, body: JSON.stringify(request), signal }).catch(
    () => undefined,
  );
  const body: unknown = await response?.json().catch(() => undefined);
  const retryAfter = Number(response?.headers.get('Retry-After')) || undefined;
  const outcome = { status: response?.status ?? 0, body, retryAfter, milliseconds: performance.now() - started };

  if (response?.ok && isObject(body)) return outcome;
  if (isProblem(body)) return { ...outcome, refusal: { ...body, errors: asList(body.errors).filter(isFieldError) } };
  const detail = response
    ? `HTTP ${response.status} came back, but not from the service. A proxy may be in the way.`
    : 'The service could not be reached. Is it running?';
  return { ...outcome, refusal: { title: 'No answer', detail, errors: [] } };
}
