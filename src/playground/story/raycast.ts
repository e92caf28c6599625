import type { Ray, RaycastRequest, RayHit } from '../../solver/scene-types.js';
import { count, inWords, num } from '../text/format.js';
import { listed } from './listing.js';
import { type AnsweredCase, drawnNote, finder, type Mark, MOST_DRAWN, MOST_LISTED, type Story } from './story.js';

/** How long to draw a ray. A ray that has reached its `maxHits` ends at its last hit. */
function reach(ray: Ray, hits: readonly RayHit[]): number {
  const last = hits.at(-1);
  return last && hits.length >= (ray.maxHits ?? 1) ? last.distance : (ray.maxDistance ?? Infinity);
}

export function tellRaycast({
  request,
  answer,
  figures,
  unit,
}: AnsweredCase<RaycastRequest, { rays: { hits: RayHit[] }[] }>): Story {
  const find = finder(figures, 'bodies', 'body');
  const hits = answer.rays.flatMap((ray) => ray.hits);
  const describe = ({ body, id, distance, inside }: RayHit): string =>
    find(body, id).name + (inside ? ', from inside' : ` at ${num(distance)} ${unit}`);

  const beams = request.rays.slice(0, MOST_DRAWN).map((ray, index): Mark => {
    return { kind: 'beam', origin: ray.origin, direction: ray.direction, length: reach(ray, answer.rays[index].hits) };
  });
  const spots = hits.slice(0, MOST_DRAWN).flatMap(({ point: at, surfaceNormal, distance }): Mark[] => [
    { kind: 'normal', at, direction: surfaceNormal },
    {
      kind: 'point',
      at,
      ink: 'contact',
      label: hits.length <= MOST_LISTED ? `${num(distance, 4)} ${unit}` : undefined,
    },
  ]);

  const hitting = answer.rays.filter((ray) => ray.hits.length > 0).length;
  const nearest = hits.reduce<RayHit | undefined>(
    (best, hit) => (best && best.distance <= hit.distance ? best : hit),
    undefined,
  );
  return {
    status: count(hits.length, 'hit'),
    tone: nearest ? 'hit' : 'clear',
    sentence: nearest
      ? `${hitting.toLocaleString('en')} of ${count(answer.rays.length, 'ray')} hit. The nearest hit is ${describe(nearest)}.${drawnNote(Math.max(hits.length, answer.rays.length))}`
      : `No ray hits anything.${drawnNote(answer.rays.length)}`,
    facts: listed(answer.rays, (ray, index) => [`ray ${index}`, inWords(ray.hits.map(describe)) || 'no hit']),
    marks: [...beams, ...spots],
  };
}
