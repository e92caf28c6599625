import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Latest } from '../../src/playground/service/latest.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp() {
  const [started, delivered] = [[], []];
  const latest = new Latest((name) => delivered.push(name));
  const run = (name, milliseconds) =>
    latest.run(() => {
      started.push(name);
      return new Promise((resolve) => setTimeout(resolve, milliseconds, name));
    });
  return { latest, run, started, delivered };
}

test('a burst sends only its first and its last', async () => {
  const { run, started, delivered } = setUp();
  for (const name of ['first', 'middle', 'last']) run(name, 10);
  await vi.runAllTimersAsync();
  expect(started).toEqual(['first', 'last']);
  expect(delivered).toEqual(['first', 'last']);
});

test('a slow job neither holds up nor follows a newer one', async () => {
  const { run, delivered } = setUp();
  run('slow', 5000);
  run('quick', 10);
  await vi.advanceTimersByTimeAsync(1000);
  expect(delivered).toEqual(['quick']);
  await vi.runAllTimersAsync();
  expect(delivered).toEqual(['quick']);
});

test('a drag gets answers from a distant service while it lasts', async () => {
  const { run, delivered } = setUp();
  for (let step = 0; step < 100; step++) {
    run(step, 500);
    await vi.advanceTimersByTimeAsync(20);
  }
  expect(delivered.length).toBeGreaterThanOrEqual(3);
});

test('nothing comes of cancelled jobs', async () => {
  const { latest, run, delivered } = setUp();
  run('running', 10);
  run('waiting', 10);
  latest.cancel();
  await vi.runAllTimersAsync();
  expect(delivered).toEqual([]);
});

test('an early result comes before its own, but never after a newer one', async () => {
  const { latest, run, delivered } = setUp();
  const late = (name, milliseconds) => (_, early) => {
    setTimeout(early, milliseconds, `${name}, early`);
    return new Promise((resolve) => setTimeout(resolve, 2 * milliseconds, name));
  };
  latest.run(late('first', 10));
  await vi.runAllTimersAsync();
  latest.run(late('slow', 5000));
  run('quick', 10);
  await vi.runAllTimersAsync();
  expect(delivered).toEqual(['first, early', 'first', 'quick']);
});
