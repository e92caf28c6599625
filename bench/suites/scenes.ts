// The scene solvers beside their peers, which are given the same plain objects to start from.
import type { World } from '@dimforge/rapier2d-compat';
import { sceneOverlaps, sceneRaycast } from 'collision-service/solver';
import { Circle, System } from 'detect-collisions';
import Flatbush from 'flatbush';
import { type Disc, discs, raysIn } from '../support/layouts.js';
import { figure, heading, race, row, times } from '../support/measure.js';
import { spot } from '../support/random.js';
import { RAPIER } from '../support/rapier.js';
import { circleCircle } from '../support/textbook.js';

/** Faster here than flatbush's default of 16. */
const NODE_SIZE = 8;

function byFlatbush(bodies: Disc[]): object[] {
  const index = new Flatbush(bodies.length, NODE_SIZE);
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

/** `createCircle` and `checkAll` would insert the bodies one by one, and test each pair twice. */
function byDetectCollisions(bodies: Disc[]): number[] {
  const system = new System<Circle>();
  const circles = bodies.map(({ center, radius }, index) => {
    const circle = new Circle(center, radius, { userData: index });
    circle.bbox = circle.getAABBAsBBox();
    circle.minX = circle.bbox.minX;
    circle.minY = circle.bbox.minY;
    circle.maxX = circle.bbox.maxX;
    circle.maxY = circle.bbox.maxY;
    return circle;
  });
  system.load(circles);
  const depths: number[] = [];
  // In the tree's order, which keeps neighbours in the cache.
  for (const a of system.all()) {
    for (const b of system.search(a)) {
      if (b.userData > a.userData && system.checkCollision(a, b)) depths.push(system.response.overlap);
    }
  }
  return depths;
}

heading('circles', 'pairs', 'ms', '÷ detect-collisions', '÷ flatbush with textbook tests');
for (const count of [10_000, 100_000]) {
  const bodies = discs(count);
  const { length } = sceneOverlaps({ bodies }).pairs;
  if (length !== byFlatbush(bodies).length || length !== byDetectCollisions(bodies).length)
    throw new Error('The sides disagree on the pairs');
  const ms = race(
    {
      ours: () => sceneOverlaps({ bodies }),
      detect: () => byDetectCollisions(bodies),
      flatbush: () => byFlatbush(bodies),
    },
    count > 10_000 ? 5 : 15,
  );
  row(figure(count), figure(length), figure(ms.ours), times(ms.ours / ms.detect), times(ms.ours / ms.flatbush));
}

const bodies = discs(10_000);
const rays = raysIn({ bodies, place: () => spot(200) }, 10_000);

function buildWorld(): World {
  const world = new RAPIER.World({ x: 0, y: 0 });
  for (const { center, radius } of bodies)
    world.createCollider(RAPIER.ColliderDesc.ball(radius).setTranslation(center.x, center.y));
  // Its queries see only what a step has indexed.
  world.step();
  return world;
}

function castIn(world: World): number {
  return rays.filter(({ origin, direction }) => world.castRay(new RAPIER.Ray(origin, direction), 1e9, true)).length;
}

function buildAndCast(): void {
  const world = buildWorld();
  castIn(world);
  world.free();
}

// We index the bodies on each call. A program that embeds Rapier would keep its world.
const kept = buildWorld();
const ms = race({ ours: () => sceneRaycast({ bodies, rays }), built: buildAndCast, kept: () => castIn(kept) }, 9);
const hits = sceneRaycast({ bodies, rays }).rays.filter((ray) => ray.hits.length > 0).length;
heading('rays among bodies', 'hits, ours and theirs', 'ms', "÷ Rapier's world and castRay", '÷ castRay alone');
row(
  '10,000 among 10,000',
  `${hits}, ${castIn(kept)}`,
  figure(ms.ours),
  times(ms.ours / ms.built),
  times(ms.ours / ms.kept),
);
