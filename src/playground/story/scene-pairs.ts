import type {
  OverlapPair,
  PairNames,
  SceneOverlapsRequest,
  SceneSweepRequest,
  SweepPair,
} from '../../solver/scene-types.js';
import type { Contact } from '../../solver/types.js';
import type { Figure } from '../model/figures.js';
import { count, num, place } from '../text/format.js';
import { listed, tracked } from './listing.js';
import { depth } from './overlap.js';
import { type Case, drawnNote, type Fact, figuresIn, type Mark, MOST_DRAWN, MOST_LISTED, type Story } from './story.js';
import { contactMarks, contactTrack } from './sweep.js';
import { crossingTime, straightOffset, straightPaths } from './travel.js';

export function pairFinder(
  request: { against?: unknown },
  figures: readonly Figure[],
): (names: PairNames) => [Figure, Figure] {
  const bodies = figuresIn(figures, 'bodies');
  const others = request.against ? figuresIn(figures, 'against') : bodies;
  return ({ a, b }) => [bodies[a], others[b]];
}

export const names = ([a, b]: [Figure, Figure]): string => `${a.name} and ${b.name}`;

export function tellOverlaps(told: Case<SceneOverlapsRequest, { pairs: OverlapPair[] }>): Story {
  const { request, answer, figures, unit } = told;
  const { pairs } = answer;
  const find = pairFinder(request, figures);
  const labelled = pairs.length <= MOST_LISTED;
  const marks = pairs.slice(0, MOST_DRAWN).flatMap(({ pointA, pointB, separation, approximate }): Mark[] => [
    {
      kind: 'span',
      from: pointA,
      to: pointB,
      label: labelled ? `${approximate ? '≤ ' : ''}${num(separation, 4)} ${unit}` : undefined,
    },
    { kind: 'point', at: pointA, ink: 'contact', small: true },
    { kind: 'point', at: pointB, ink: 'contact', small: true },
  ]);
  const test = request.margin
    ? `with a separation of at most ${num(request.margin)} ${unit}`
    : 'touching or overlapping';
  return {
    status: count(pairs.length, 'pair'),
    tone: pairs.length > 0 ? 'hit' : 'clear',
    sentence: `${count(pairs.length, 'pair')} ${test}, among ${count(figures.length, 'body', 'bodies')}.${drawnNote(pairs.length)}`,
    facts: listed(pairs, (found) => [
      names(find(found)),
      `${found.status}, ${found.approximate ? depth(found, unit) : `${num(found.separation)} ${unit}`}`,
    ]),
    marks,
  };
}

export function tellSweeps({ request, answer, figures, unit }: Case<SceneSweepRequest, { pairs: SweepPair[] }>): Story {
  const { pairs } = answer;
  const { maxTime, margin } = request;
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
      return contactMarks(...find(found), contact, margin ?? 0, pairs.length <= MOST_LISTED ? label : undefined);
    }),
  );
  const tracks = tracked(pairs, (found) => contactTrack(names(find(found)), found.contact));
  const sentence =
    pairs.length === 0
      ? `No two bodies collide by t = ${num(maxTime)}.`
      : `First contact at t = ${num(pairs[0].contact.time)}, between ${names(find(pairs[0]))}.${drawnNote(pairs.length)}`;
  return {
    status: count(pairs.length, 'pair'),
    tone: pairs.length > 0 ? 'hit' : 'clear',
    sentence,
    facts: listed(pairs, (found): Fact => {
      const { contact, nextBlocking } = found;
      const next = nextBlocking ? `; blocked at t = ${num(nextBlocking.time, 4)}` : '';
      const at = `${contact.approximate ? 'near' : 'at'} ${place(contact.point, find(found), 4)} ${unit}`;
      return [names(find(found)), `t = ${num(contact.time, 4)}, ${at}${next}`];
    }),
    marks: [...straightPaths(figures.slice(0, MOST_DRAWN), duration), ...marks],
    ghosts: 'at contact',
    motion: {
      duration,
      moments: drawn
        .flatMap(contactsOf)
        .map(({ time }) => time)
        .sort((a, b) => a - b),
      tracks,
      offsetAt: straightOffset,
    },
  };
}
