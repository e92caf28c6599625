// Wrong verdicts on near-tangent circles. The truth is known by construction, in whole numbers.
import { overlapCircleCircle } from 'collision-service/solver';
import SAT from 'sat';
import { heading, row } from '../support/measure.js';
import { many, whole } from '../support/random.js';
import { RAPIER } from '../support/rapier.js';
import { circleCircle } from '../support/textbook.js';

const TRIPLES = [
  [1, 0, 1],
  [3, 4, 5],
  [5, 12, 13],
  [8, 15, 17],
];

// Lengths are in hundredths. A third of the pairs touch, and the others miss or overlap by 1e-13.
const pairs = many(10_000, () => {
  const [across, up, length] = TRIPLES[whole(0, 3)];
  const [x, y, size, nudge] = [whole(-9999, 9999), whole(-9999, 9999), whole(2, 200), whole(-1, 1)];
  const radius = whole(1, length * size - 1);
  return {
    a: { center: { x: x / 100, y: y / 100 }, radius: (radius * 1e11 + nudge) / 1e13 },
    b: { center: { x: (x + across * size) / 100, y: (y + up * size) / 100 }, radius: (length * size - radius) / 100 },
    intersects: nudge >= 0,
  };
});

type Pair = (typeof pairs)[number];

function satCircle({ center, radius }: Pair['a']): SAT.Circle {
  return new SAT.Circle(new SAT.Vector(center.x, center.y), radius);
}

const sides: Record<string, (pair: Pair) => boolean> = {
  'collision-service': ({ a, b }) => overlapCircleCircle({ a, b }).intersects,
  'textbook doubles': (pair) => circleCircle(pair).intersects,
  'SAT.js': ({ a, b }) => SAT.testCircleCircle(satCircle(a), satCircle(b)),
  Rapier: ({ a, b }) => new RAPIER.Ball(a.radius).intersectsShape(a.center, 0, new RAPIER.Ball(b.radius), b.center, 0),
};

heading('side', 'wrong verdicts of 10,000');
for (const [name, intersects] of Object.entries(sides)) {
  row(name, pairs.filter((pair) => intersects(pair) !== pair.intersects).length);
}
