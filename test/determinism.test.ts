import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { execute } from '../src/api/execute.js';
import { OPERATIONS } from '../src/api/operations/index.js';
import { Dice } from './support/dice.js';
import { REQUESTS } from './support/requests.js';

// Run it under each supported Node. The hash may change only with a deliberate change to an answer.
test('a fixed set of requests gives the same bytes on every machine and Node version', () => {
  const hash = createHash('sha256');
  for (const operation of OPERATIONS.filter(({ kind }) => kind !== 'batch')) {
    let answered = 0;
    for (let seed = 0; seed < 200; seed++) {
      const outcome = execute(operation, Buffer.from(JSON.stringify(REQUESTS[operation.path](new Dice(seed)))));
      hash.update(JSON.stringify(outcome));
      if (!('code' in outcome)) answered++;
    }
    expect(answered, operation.path).toBeGreaterThan(120);
    hash.update(JSON.stringify(execute(operation, Buffer.from('{"a": [1, NaN]}'))));
  }
  expect(hash.digest('hex')).toBe('4323e72a045152725d484f7f0e9159ca818db40dcbdf18340eaa4750abf572c7');
});
