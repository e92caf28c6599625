import { describe, expect, test } from 'vitest';
import { execute } from '../../src/api/execute.js';
import { OPERATIONS } from '../../src/api/operations/index.js';
import * as library from '../../src/solver/index.js';
import { places, replaced } from '../support/mutate.js';
import { box, circle, thrown } from '../support/shapes.js';

const solver = { ...library };

test('it exports a function for each operation, prepareMap, the error, and nothing else', () => {
  expect(Object.keys(solver).sort()).toEqual([...OPERATIONS.map(({ id }) => id), 'prepareMap', 'QueryError'].sort());
});

describe.each(OPERATIONS.filter(({ kind }) => kind !== 'batch'))('$id', ({ id, examples }) => {
  const requests = Object.values(examples).map(({ value }) => value);

  test('names any number that is not finite, too large or not a number', () => {
    for (const request of requests) {
      for (const [pointer] of places(request).filter(
        ([at, value]) => typeof value === 'number' && !at.endsWith('/id'),
      )) {
        for (const bad of [Number.NaN, Number.POSITIVE_INFINITY, -1.5e40, '1']) {
          const error = thrown(() => solver[id](replaced(request, pointer, bad)));
          expect(error).toBeInstanceOf(solver.QueryError);
          expect(error).toMatchObject({ code: 'invalid_request', pointer });
        }
      }
    }
  });

  test('refuses an unknown field as the service does, except on shapes, bodies and vectors', () => {
    const operation = OPERATIONS.find((one) => one.id === id);
    for (const request of requests) {
      for (const [pointer, value] of places(request)) {
        if (typeof value !== 'object' || Array.isArray(value)) continue;
        const isOurs = /^$|\/(rays\/\d+|path\/\d+|pose|character)$/.test(pointer);
        for (const name of ['colour', `${Object.keys(value)[0]}_`]) {
          const sent = replaced(request, pointer, { ...value, [name]: 1 });
          if (!isOurs) expect(solver[id](sent)).toEqual(solver[id](request));
          else
            expect(thrown(() => solver[id](sent)).message).toBe(
              execute(operation, Buffer.from(JSON.stringify(sent))).detail,
            );
        }
      }
      expect(solver[id]({ ...request, unset: undefined })).toEqual(solver[id](request));
    }
  });

  test('throws nothing but a QueryError where an object belongs', () => {
    for (const request of requests) {
      for (const [pointer] of places(request).filter(([, value]) => typeof value === 'object')) {
        for (const bad of [null, undefined, true, 'text']) {
          try {
            solver[id](replaced(request, pointer, bad));
          } catch (error) {
            expect(error, pointer).toBeInstanceOf(solver.QueryError);
          }
        }
      }
    }
  });

  test('leaves its request alone, and shares no object with it', () => {
    for (const request of requests) {
      const sent = structuredClone(request);
      const objects = new Set(
        places(sent)
          .map(([, value]) => value)
          .filter((value) => typeof value === 'object'),
      );
      expect(places(solver[id](sent)).filter(([, value]) => objects.has(value))).toEqual([]);
      expect(sent).toEqual(request);
    }
  });
});

test('an angle is refused where it would be ignored', () => {
  expect(
    thrown(() => solver.overlapCircleRect({ circle: circle(0, 0, 1), rect: box(0, 0, 1, 1, { angle: 1 }) })),
  ).toMatchObject({
    pointer: '/rect/angle',
  });
});

test('a batch holds each answer or problem', () => {
  const good = { a: circle(0, 0, 1), b: circle(3, 0, 1) };
  const [pointer, detail] = ['/queries/0/b/radius', 'must be at least 0, got -1'];
  const error = { title: 'Invalid request', status: 400, code: 'invalid_request', detail: `${pointer} ${detail}` };
  expect(solver.overlapCircleCircleBatch({ queries: [{ ...good, b: circle(0, 0, -1) }, good] })).toEqual({
    failed: 1,
    results: [{ error: { ...error, errors: [{ pointer, detail }] } }, { answer: solver.overlapCircleCircle(good) }],
  });
});
