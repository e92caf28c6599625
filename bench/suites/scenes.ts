// The scene solvers beside their peers, which are given the same plain objects to start from.
import { sceneOverlaps, sceneRaycast } from 'collision-service/solver';
import { System } from 'detect-collisions';
import Flatbush from 'flatbush';
import { type Disc, discs, raysIn } from '../support/layouts.js';
import { figure, heading, race, row, times } from '../support/measure.js';
import { spot } from '../support/random.js';
import { RAPIER } from '../support/rapier.js';
import { circleCircle } from '../support/textbook.js';

function byFlatbush(bodies: Disc[]): object[] {
  const index = new Flatbush(bodies.length);
  for (const {
    center: { x, y },
    radius,
  } of bodies)
    index.add(x - radius, y - radius, x + radius, y + radius);
  index.finish();
  const pairs: object[] = [];
  bodies.forEach((body, a) => {
    const {
      center: { x, y },
      radius,
    } = body;
    for (const b of index
      .search(x - radius, y - radius, x + radius, y + radius, (other) => other > a)
      .sort((p, q) => p - q)) {
      const { intersects, status, separation, normal, pointA, pointB } = circleCircle({ a: body, b: bodies[b] });
      if (intersects) pairs.push({ a, b, intersects, status, separation, normal, pointA, pointB });
    }
  });
  return pairs;
}

function byDetectCollisions(bodies: Disc[]): number[] {
  const system = new System();
  for (const { center, radius } of bodies) system.createCircle(center, radius);
  const depths: number[] = [];
  system.checkAll(({ overlap }) => void depths.push(overlap));
  return depths;
}

heading('circles', 'pairs', 'ms', 'detect-collisions takes', 'flatbush with textbook tests takes');
for (const count of [10_000, 100_000]) {
  const bodies = discs(count);
  const { length } = sceneOverlaps({ bodies }).pairs;
  if (length !== byFlatbush(bodies).length) throw new Error('The sides disagree on the pairs');
  const ms = race(
    {
      ours: () => sceneOverlaps({ bodies }),
      detect: () => byDetectCollisions(bodies),
      flatbush: () => byFlatbush(bodies),
    },
    count > 10_000 ? 5 : 15,
  );
  row(figure(count), figure(length), figure(ms.ours), times(ms.detect / ms.ours), times(ms.flatbush / ms.ours));
}

const bodies = discs(10_000);
const rays = raysIn({ bodies, place: () => spot(200) }, 10_000);

function byRapier(): number {
  const world = new RAPIER.World({ x: 0, y: 0 });
  for (const { center, radius } of bodies)
    world.createCollider(RAPIER.ColliderDesc.ball(radius).setTranslation(center.x, center.y));
  // Its queries see only what a step has indexed.
  world.step();
  const hits = rays.filter(({ origin, direction }) =>
    world.castRay(new RAPIER.Ray(origin, direction), 1e9, true),
  ).length;
  world.free();
  return hits;
}

const ms = race({ ours: () => sceneRaycast({ bodies, rays }), rapier: byRapier }, 9);
const hits = sceneRaycast({ bodies, rays }).rays.filter((ray) => ray.hits.length > 0).length;
heading('rays among bodies', 'hits, ours and theirs', 'ms', "Rapier's world and castRay take");
row('10,000 among 10,000', `${hits}, ${byRapier()}`, figure(ms.ours), times(ms.rapier / ms.ours));
