import type {
  IntersectionPair,
  NearestPair,
  SceneNearestRequest,
  SceneOverlapsRequest,
} from '../../solver/scene-types.js';
import { count, num } from '../text/format.js';
import { listed } from './listing.js';
import { names, pairFinder } from './scene-pairs.js';
import { type Case, drawnNote, type Mark, MOST_DRAWN, MOST_LISTED, type Story } from './story.js';

export function tellIntersections(told: Case<SceneOverlapsRequest, { pairs: IntersectionPair[] }>): Story {
  const { request, answer, figures, unit } = told;
  const { pairs } = answer;
  const find = pairFinder(request, figures);
  const test = request.margin ? `within ${num(request.margin)} ${unit}` : 'touching or overlapping';
  return {
    status: count(pairs.length, 'pair'),
    tone: pairs.length > 0 ? 'hit' : 'clear',
    sentence: `${count(pairs.length, 'pair')} ${test}, among ${count(figures.length, 'body', 'bodies')}.${drawnNote(pairs.length)}`,
    facts: listed(pairs, (found) => [names(find(found)), found.status]),
    marks: pairs
      .slice(0, MOST_DRAWN)
      .map((found): Mark => ({ kind: 'point', at: find(found)[0].center, ink: 'contact' })),
  };
}

export function tellNearest({
  request,
  answer,
  figures,
  unit,
}: Case<SceneNearestRequest, { pairs: NearestPair[] }>): Story {
  const { pairs } = answer;
  const find = pairFinder(request, figures);
  const how = ({ status, distance }: NearestPair): string =>
    status === 'apart' ? `${num(distance, 4)} ${unit} apart` : status;
  const marks = pairs.slice(0, MOST_DRAWN).map((found): Mark => {
    const { pointA: from, pointB: to, distance } = found;
    if (from === null || to === null) return { kind: 'point', at: find(found)[0].center, ink: 'contact' };
    return { kind: 'span', from, to, label: pairs.length <= MOST_LISTED ? `${num(distance, 4)} ${unit}` : undefined };
  });
  const closest = pairs.reduce((p, q) => (q.distance < p.distance ? q : p), pairs[0]);
  return {
    status: count(pairs.length, 'pair'),
    tone: closest?.distance === 0 ? 'hit' : 'clear',
    sentence: closest
      ? `The closest pair is ${names(find(closest))}: ${how(closest)}.${drawnNote(pairs.length)}`
      : 'No body has another within reach.',
    facts: listed(pairs, (found) => [names(find(found)), how(found)]),
    marks,
  };
}
