import type {
  IntersectionPair,
  MutualPairNames,
  NearestPair,
  OverlapPair,
  SceneNearestRequest,
  SceneOverlapsRequest,
  SceneSweepRequest,
  SweepPair,
} from '../../solver/scene-types.js';
import type { Contact, Vector } from '../../solver/types.js';
import { travelled } from '../model/arc.js';
import { linesOnChart } from '../model/earth.js';
import type { Figure } from '../model/figures.js';
import { hasMapById, mapSize } from '../model/map.js';
import type { Ink } from '../model/routes.js';
import { count, num, place } from '../text/format.js';
import { listed, tracked } from './listing.js';
import { depth } from './overlap.js';
import {
  type AnsweredCase,
  drawnNote,
  drawnOf,
  type Fact,
  finder,
  type Mark,
  MOST_DRAWN,
  MOST_LISTED,
  type Named,
  type Story,
} from './story.js';
import { contactMarks, contactTrack } from './sweep.js';
import { crossingTime, freePaths } from './travel.js';

export function pairFinder(
  request: { against?: unknown; map?: unknown },
  figures: readonly Figure[],
): (names: MutualPairNames) => [Named, Named] {
  const body = finder(figures, 'bodies', 'body');
  const other = request.against || request.map ? finder(figures, 'against', 'obstacle') : body;
  return ({ a, b, idA, idB, mutual }) => [body(a, idA), (mutual ? body : other)(b, idB)];
}

export const names = ([a, b]: [Named, Named]): string => `${a.name} and ${b.name}`;

function spanMarks(from: Vector, to: Vector, ink: Ink, label: string | undefined): Mark[] {
  return [
    { kind: 'span', from, to, label },
    ...[from, to].map((at): Mark => ({ kind: 'point', at, ink, small: true })),
  ];
}

/** Marks a pair's own `bodies` with a cross, for an answer that gives no contact point. */
function crosses(pair: readonly Named[]): Mark[] {
  return drawnOf(pair)
    .filter(({ slot }) => slot.key === 'bodies')
    .map((figure) => ({ kind: 'cross', figure }));
}

/** Tells the answer of /scene/overlaps, or of /scene/intersections, whose pairs have no measurements. */
export function tellOverlaps(
  told: AnsweredCase<SceneOverlapsRequest, { pairs: (OverlapPair | IntersectionPair)[] }>,
): Story {
  const { request, answer, figures, unit } = told;
  const { pairs } = answer;
  const find = pairFinder(request, figures);
  const marks = pairs.slice(0, MOST_DRAWN).flatMap((found) => {
    if (!('separation' in found)) return crosses(find(found));
    const label = `${found.approximate ? '≤ ' : ''}${num(found.separation, 4)} ${unit}`;
    return spanMarks(found.pointA, found.pointB, 'contact', pairs.length <= MOST_LISTED ? label : undefined);
  });
  const sent = request.bodies.length + (request.against?.length ?? 0) + mapSize(request);
  const among = count(sent, 'body', 'bodies') + (hasMapById(request) ? ' and a map' : '');
  const test = request.margin
    ? `with a separation of at most ${num(request.margin)} ${unit}`
    : 'touching or overlapping';
  return {
    status: count(pairs.length, 'pair'),
    tone: pairs.length > 0 ? 'hit' : 'clear',
    sentence: `${count(pairs.length, 'pair')} ${test}, among ${among}.${drawnNote(pairs.length)}`,
    facts: listed(pairs, (found) => [
      names(find(found)),
      'separation' in found
        ? `${found.status}, ${found.approximate ? depth(found, unit) : `${num(found.separation)} ${unit}`}`
        : found.status,
    ]),
    marks,
  };
}

export function tellNearest(told: AnsweredCase<SceneNearestRequest, { pairs: NearestPair[] }>): Story {
  const { request, answer, figures, unit } = told;
  const { pairs } = answer;
  const find = pairFinder(request, figures);
  const west = figures.at(0)?.west;
  const gap = ({ distance }: NearestPair): string => `${num(distance, 4)} ${unit}`;
  const how = (found: NearestPair): string => (found.status === 'apart' ? `${gap(found)} apart` : found.status);
  const marks = pairs.slice(0, MOST_DRAWN).flatMap((found) => {
    const label = pairs.length <= MOST_LISTED ? gap(found) : undefined;
    const { pointA, pointB } = found;
    if (!pointA || !pointB) return crosses(find(found));
    const lines = west === undefined ? [[pointA, pointB]] : linesOnChart(pointA, pointB, west);
    return lines.flatMap(([from, to]) => spanMarks(from, to, 'a', label));
  });
  const closest = pairs.reduce((best, found) => (found.distance < best.distance ? found : best), pairs[0]);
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

export function tellSweeps({
  request,
  answer,
  figures,
  unit,
}: AnsweredCase<SceneSweepRequest, { pairs: SweepPair[] }>): Story {
  const { pairs } = answer;
  const { maxTime, margin, maxHits } = request;
  // A maxTime that stands for "for ever" would crowd every contact into the timeline's first pixel.
  const latest = pairs.reduce((most, { contact, nextBlocking }) => Math.max(most, (nextBlocking ?? contact).time), 0);
  const duration = Math.min(maxTime, 3 * Math.max(crossingTime(figures), latest));
  const find = pairFinder(request, figures);
  const drawn = pairs.slice(0, MOST_DRAWN);
  const contactsOf = ({ contact, nextBlocking }: SweepPair): Contact[] =>
    nextBlocking ? [contact, nextBlocking] : [contact];
  const marks = drawn.flatMap((found) =>
    contactsOf(found).flatMap((contact, index) => {
      const label = `${index ? 'blocked at ' : ''}t = ${num(contact.time, 4)}`;
      const [a, b] = find(found);
      return contactMarks(a.figure, b.figure, contact, margin ?? 0, pairs.length <= MOST_LISTED ? label : undefined);
    }),
  );
  const tracks = tracked(pairs, (found) => contactTrack(names(find(found)), found.contact));
  const kept = maxHits
    ? ` Each body stops at its first ${maxHits === 1 ? 'hit that blocks' : `${maxHits} hits that block`}.`
    : '';
  const sentence =
    pairs.length === 0
      ? `No pair collides by t = ${num(maxTime)}.`
      : `First contact at t = ${num(pairs[0].contact.time)}, between ${names(find(pairs[0]))}.${kept}${drawnNote(pairs.length)}`;
  return {
    status: count(pairs.length, 'pair'),
    tone: pairs.length > 0 ? 'hit' : 'clear',
    sentence,
    facts: listed(pairs, (found): Fact => {
      const { contact, nextBlocking } = found;
      const next = nextBlocking ? `; blocked at t = ${num(nextBlocking.time, 4)}` : '';
      const at = `${contact.approximate ? 'near' : 'at'} ${place(contact.point, drawnOf(find(found)), 4)} ${unit}`;
      return [names(find(found)), `t = ${num(contact.time, 4)}, ${at}${next}`];
    }),
    marks: [...freePaths(figures.slice(0, MOST_DRAWN), duration), ...marks],
    ghosts: 'at contact',
    motion: {
      duration,
      moments: drawn
        .flatMap(contactsOf)
        .map(({ time }) => time)
        .sort((a, b) => a - b),
      tracks,
      offsetAt: travelled,
    },
  };
}
