import { sceneOverlaps, sceneSweep } from '../../solver/index.js';
import { defineOperation, type Operation } from '../operation.js';
import { bodies, HitCount, pairIds } from '../schemas/bodies.js';
import { Coordinate, Count, Flag, field, list, oneOfWords, open, optional, Size, sometimes } from '../schemas/build.js';
import { sceneAnswer, sceneRequest } from '../schemas/scene.js';
import { flatSpace } from '../schemas/space.js';
import { Overlap } from './overlap.js';
import { Contact, margin, nextBlocking } from './sweep.js';

export const against = optional(
  bodies,
  "A second list, such as a level's walls. Its bodies are paired with each of `bodies`, and not with each other.",
);

export const mutual = optional(
  Flag,
  'With `against` or a `map`, also finds the pairs among `bodies` themselves.',
  false,
);

export const pairNames = {
  a: field(Count, 'The index into `bodies`.'),
  b: field(
    Count,
    'The index into `against`. If there is no such list, or the pair is `mutual`, a greater index into `bodies`.',
  ),
  ...pairIds,
  mutual: sometimes(
    Flag,
    'Present and true where both are of `bodies`, though there is `against` or a `map`. It sorts after the other pairs of its `a`.',
  ),
};

const overlaps = defineOperation({
  id: 'sceneOverlaps',
  path: '/scene/overlaps',
  tag: 'Scene',
  kind: 'scene',
  summary: 'Overlapping pairs',
  description:
    'Every pair whose `separation` is at most `margin`: the same as trying each pair at `/overlap/shapes`. For verdicts alone, `/scene/intersections` is quicker.',
  request: sceneRequest('SceneOverlapsRequest', 'A scene at one moment.', 'against', {
    bodies,
    against,
    mutual,
    margin: optional(Coordinate, 'Above 0 it finds near misses too. Below 0 it passes over slivers.', 0),
    space: flatSpace,
  }),
  answer: sceneAnswer('SceneOverlaps', 'The pairs that overlap or come near.', {
    pairs: list(
      open('OverlapPair', 'Two bodies, and how they lie.', { ...pairNames, ...Overlap.properties }),
      'Sorted by `a`, then `b`. At most 250,000.',
    ),
  }),
  examples: {
    clearance: {
      summary: 'Which pallets are within 0.5 of a wall?',
      value: {
        bodies: [
          { type: 'rect', id: 'near', x: 0.3, y: 1, width: 1.2, height: 0.8 },
          { type: 'rect', id: 'clear', center: { x: 3, y: 3 }, width: 1.2, height: 0.8, angle: 0.5 },
        ],
        against: [{ type: 'segment', id: 'west wall', from: { x: 0, y: 0 }, to: { x: 0, y: 5 } }],
        margin: 0.5,
      },
    },
  },
  solve: sceneOverlaps,
});

const SweepPair = open('SweepPair', 'Two bodies that meet.', {
  ...pairNames,
  status: field(
    oneOfWords(['hit', 'touching', 'overlapping']),
    '`hit` if they are apart now; else how they already lie.',
  ),
  contact: field(Contact, 'Their first contact.'),
  nextBlocking,
});

const sweep = defineOperation({
  id: 'sceneSweep',
  path: '/scene/sweep',
  tag: 'Scene',
  kind: 'scene',
  summary: 'Coming collisions',
  description:
    'Every pair that meets by `maxTime`, each keeping its velocity, `acceleration` or `braking`: the same as trying each pair at `/sweep/shapes`.',
  request: sceneRequest('SceneSweepRequest', 'A scene of moving bodies.', 'against', {
    bodies,
    against,
    mutual,
    maxTime: field(Size, 'Time runs from 0 to this, inclusive.'),
    margin,
    maxHits: optional(
      HitCount,
      "Stops each of `bodies` at so many pairs that block, by `contact` or `nextBlocking`: 1 gives a bullet's first target. Grazes and " +
        "partings before the stop are listed too. It needs `against` or a `map`, and can't go with `mutual`.",
    ),
    space: flatSpace,
  }),
  answer: sceneAnswer('SceneSweep', 'The pairs that meet.', {
    pairs: list(SweepPair, 'Sorted by `contact.time`, then `a`, then `b`. At most 250,000.'),
  }),
  examples: {
    crossing: {
      summary: 'Two robots head for the same crossing',
      value: {
        bodies: [
          { type: 'circle', id: 'r1', center: { x: 0, y: 5 }, radius: 0.5, velocity: { x: 1, y: 0 } },
          { type: 'circle', id: 'r2', center: { x: 5, y: 0 }, radius: 0.5, velocity: { x: 0, y: 1 } },
          { type: 'rect', id: 'shelf', x: 8, y: 4, width: 1, height: 3 },
        ],
        maxTime: 10,
      },
    },
    bullet: {
      summary: 'A bullet stops at its first target',
      value: {
        bodies: [{ type: 'point', id: 'bullet', x: 0, y: 0, velocity: { x: 100, y: 0 } }],
        against: [
          { type: 'circle', id: 'behind', center: { x: 9, y: 0 }, radius: 1 },
          { type: 'circle', id: 'in front', center: { x: 5, y: 0 }, radius: 1 },
        ],
        maxTime: 1,
        maxHits: 1,
      },
    },
  },
  solve: sceneSweep,
});

export const scenePairOperations: Operation[] = [overlaps, sweep];
