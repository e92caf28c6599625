import { expect, test } from 'vitest';
import { execute } from '../../src/api/execute.js';
import { OPERATIONS } from '../../src/api/operations/index.js';
import { Problem } from '../../src/api/problem.js';
import { validatorFor } from '../../src/api/validate.js';
import { forAllDice } from '../support/dice.js';
import { places, replaced } from '../support/mutate.js';

const EXTREMES = [0, -0, 5e-324, -5e-324, 1e-300, 1e-160, 1e-17, 0.1, 1, -1, 1e9, 1e17, 1e40, -1e40];
const NONSENSE = [
  null,
  undefined,
  true,
  '',
  '1',
  'x'.repeat(50_000),
  [],
  [1, 2],
  {},
  { type: 'rect' },
  { constructor: 1 },
  1e41,
];

test.each(OPERATIONS)('$path gives hostile bodies a sound answer or a short problem', (operation) => {
  forAllDice(operation.kind === 'batch' ? 100 : 600, (dice) => {
    let request = dice.pick(Object.values(operation.examples)).value;
    const numbers = places(request).filter(([, value]) => typeof value === 'number');
    for (let edits = dice.whole(1, 10); edits > 0; edits--)
      request = replaced(request, dice.pick(numbers)[0], dice.pick(EXTREMES));
    if (dice.next() < 0.3) request = replaced(request, dice.pick(places(request))[0], dice.pick(NONSENSE));

    const text = JSON.stringify(request) ?? '';
    const outcome = execute(operation, Buffer.from(text));
    if (outcome instanceof Problem) {
      expect([400, 422]).toContain(outcome.status);
      expect(JSON.stringify(outcome).length).toBeLessThan(2000);
      return;
    }
    const unsound = places(outcome).filter(
      ([, value]) => typeof value === 'number' && (!Number.isFinite(value) || Object.is(value, -0)),
    );
    expect(unsound, text.slice(0, 2000)).toEqual([]);
    expect(
      validatorFor(operation.answer)(outcome, () => ''),
      text.slice(0, 2000),
    ).toBeUndefined();
  });
});
