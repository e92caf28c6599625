// The failures that the OpenAPI document shows. Those of a body come from really sending that body.

import { MAX_ITEMS } from '../solver/limits.js';
import { explainTooMany } from '../solver/read/fields.js';
import { execute } from './execute.js';
import type { Example, Operation } from './operation.js';
import { OPERATIONS } from './operations/index.js';
import { fieldProblem, Problem } from './problem.js';

const DENTED = {
  type: 'polygon',
  vertices: [
    { x: 0, y: 0 },
    { x: 4, y: 0 },
    { x: 1, y: 1 },
    { x: 0, y: 4 },
  ],
};

export const NO_KEY: Example<Problem> = {
  summary: 'No key is sent',
  value: new Problem('unauthorized', 'Send the header "Authorization: Bearer <key>"'),
};

export const SHUTTING_DOWN: Example<Problem> = {
  summary: 'The service has been told to stop',
  value: new Problem('overloaded', 'The service is shutting down'),
};

/** Failures of one route, by the key of their OpenAPI response. */
export function problemExamples(operation: Operation): Record<string, Example<Problem>[]> {
  const [{ value: request }] = Object.values(operation.examples);
  const text = JSON.stringify(request);
  const limit = operation.kind === 'pair' ? '256 KiB' : '32 MiB';
  return {
    400: [
      // A batch answers 200 for a fault within a query.
      operation.kind === 'batch'
        ? refusal('The queries are sent as a bare list', operation, JSON.stringify(Object.values(request as object)[0]))
        : refusal('A number is sent as a string', operation, text.replace(/"x":([^,}]+)/, '"x":"$1"')),
      refusal('A trailing comma', operation, `${text.slice(0, -1)},}`),
    ],
    401: [NO_KEY],
    ...(operation.kind === 'scene' && {
      409: [
        refusal('The map is not held', operation, JSON.stringify({ ...(request as object), map: { id: 'level-1' } })),
      ],
    }),
    413: [stated('A body over the limit', 'body_too_large', `The body is over this route's limit of ${limit}`)],
    415: [
      stated(
        'The body is sent as text',
        'unsupported_media_type',
        'Send the header "Content-Type: application/json"; got "text/plain"',
      ),
    ],
    422: [unanswerable(operation)],
    503: [stated('Too much at once', 'overloaded', 'The service holds all the data that it has room for: try again')],
    default: [stated('A GET', 'method_not_allowed', `"${operation.path}" takes POST, not GET`)],
  };
}

function unanswerable(operation: Operation): Example<Problem> {
  if (operation.kind !== 'pair') {
    const list = operation.kind === 'batch' ? 'queries' : 'bodies';
    const value = fieldProblem('limit_exceeded', `/${list}`, explainTooMany(MAX_ITEMS + 1));
    return { summary: `Too many ${list}`, value };
  }
  if (operation.path.startsWith('/response/')) {
    const [{ value }] = Object.values(operation.examples) as Example<{ a: object; b: object }>[];
    const request = { ...value, a: { ...value.a, fixed: true }, b: { ...value.b, fixed: true } };
    return refusal('Neither body can move', operation, JSON.stringify(request));
  }
  const [first, second] = Object.keys(operation.request.properties);
  const pair = (a: string, b: string): string => JSON.stringify({ [a]: DENTED, [b]: { type: 'point', x: 0, y: 0 } });
  if (operation.request.properties[first].oneOf !== undefined)
    return refusal('A polygon with a dent', operation, pair(first, second));
  // Circles and upright rects always have an answer.
  const shapes = OPERATIONS.find(({ id }) => id === 'overlapShapes') as Operation;
  return refusal(`None arises here. At ${shapes.path}, a polygon with a dent`, shapes, pair('a', 'b'));
}

function refusal(summary: string, operation: Operation, body: string): Example<Problem> {
  const value = execute(operation, Buffer.from(body));
  if (!(value instanceof Problem)) throw new Error(`${operation.path} does not refuse its example "${summary}"`);
  return { summary, value };
}

function stated(summary: string, code: Problem['code'], detail: string): Example<Problem> {
  return { summary, value: new Problem(code, detail) };
}
