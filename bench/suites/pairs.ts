// The circle, rect and response solvers beside textbook doubles.
import { each, heading, nanoseconds, race, row, times } from '../support/measure.js';
import { many } from '../support/random.js';
import { ROUTES } from '../support/routes.js';

const COUNT = 5000;

heading(
  'route',
  'random',
  'to textbook',
  'integer touches',
  'to textbook',
  'touches in tenths, to random',
  'touches of 14 digits, to random',
);
for (const route of ROUTES) {
  const inputs = (make: () => object): never[] => many(COUNT, make) as never[];
  const random = inputs(route.random);
  const integers = inputs(() => route.touching((steps) => steps));
  const tenths = inputs(() => route.touching((steps) => steps / 10));
  const long = inputs(() => route.touching((steps) => (steps * 123_456_789_013) / 1e13));
  const ms = race({
    random: each(random, route.ours),
    randomTextbook: each(random, route.textbook),
    integers: each(integers, route.ours),
    integersTextbook: each(integers, route.textbook),
    tenths: each(tenths, route.ours),
    long: each(long, route.ours),
  });
  row(
    route.path,
    nanoseconds(ms.random, COUNT),
    times(ms.random / ms.randomTextbook),
    nanoseconds(ms.integers, COUNT),
    times(ms.integers / ms.integersTextbook),
    times(ms.tenths / ms.random),
    times(ms.long / ms.random),
  );
}
