import type { AabbSweep, Axis, Closest, Contact, ShapesSweep, ShapesSweepRequest } from '../../solver/types.js';
import { travelled } from '../model/arc.js';
import type { Figure } from '../model/figures.js';
import { isZero } from '../model/vector.js';
import { num, pair, place, type Unit } from '../text/format.js';
import { depth } from './overlap.js';
import type { AnsweredCase, Fact, Mark, Story, Track } from './story.js';
import { crossingTime, freePaths, LONGEST_TIME, topSpeed } from './travel.js';

const TONES = { miss: 'clear', touching: 'touch', hit: 'hit', overlapping: 'hit' } as const;

function missSentence(closest: Closest | undefined, { maxTime }: ShapesSweepRequest, unit: Unit): string {
  const miss = typeof maxTime === 'number' ? `They don't collide by t = ${num(maxTime)}.` : 'They never collide.';
  return closest
    ? `${miss} They come closest at t = ${num(closest.time)}, ${num(closest.separation)} ${unit} apart.`
    : miss;
}

function sentence(answer: ShapesSweep, { request, figures, unit }: AnsweredCase<ShapesSweepRequest, unknown>): string {
  const { status, contact, closest, nextBlocking } = answer;
  if (contact === null) return missSentence(closest, request, unit);
  const at = ({ point }: Contact): string => `at ${place(point, figures)} ${unit}`;
  const next = nextBlocking ? ` Then blocked at t = ${num(nextBlocking.time)}, ${at(nextBlocking)}.` : '';
  // Along an arc, a shape at rest on a floor is blocked too.
  const blocked = figures.some(({ arc }) => arc) ? ', and blocked' : ', and closing';
  if (status === 'overlapping') return `Already overlapping, ${depth(contact, unit)}.${next}`;
  if (status === 'touching') return `Already touching, ${at(contact)}${contact.blocking ? blocked : ''}.${next}`;
  return `First contact at t = ${num(contact.time)}, ${at(contact)}${contact.blocking ? '' : ': only a graze'}.${next}`;
}

/**
 * How much time to play: enough to show the contact begin and end, but not so much that it is a speck on the timeline.
 */
function shownTime(contact: Contact | null, maxTime: number, figures: readonly Figure[]): number {
  const crossing = crossingTime(figures);
  if (contact === null) return maxTime <= 5 * crossing ? maxTime : 1.25 * crossing;
  const longest = 4 * (contact.time || crossing / 2);
  if (maxTime <= longest) return maxTime;
  const wanted = Math.max(1.15 * (contact.exitTime ?? crossing), 1.4 * contact.time);
  return Math.min(wanted || crossing / 2, longest, LONGEST_TIME);
}

function axisTrack(label: string, { overlap, entry, exit }: Axis): Track {
  if (entry !== null && exit !== null)
    return { label, ink: 'wall', text: `${num(entry, 4)} to ${num(exit, 4)}`, interval: [entry, exit] };
  return { label, ink: 'wall', text: overlap, interval: overlap === 'always' ? [0, Infinity] : undefined };
}

export function contactTrack(label: string, contact: Contact | null): Track {
  if (contact === null) return { label, ink: 'contact', text: 'none' };
  const { time, exitTime } = contact;
  const text = exitTime === null ? `from ${num(time, 4)}` : `${num(time, 4)} to ${num(exitTime, 4)}`;
  return { label, ink: 'contact', text, interval: [time, exitTime ?? Infinity] };
}

function ghostsAt(figures: readonly Figure[], time: number): Mark[] {
  return figures
    .map((figure) => ({ kind: 'ghost', figure, offset: travelled(figure, time) }) as const)
    .filter(({ offset }) => !isZero(offset));
}

export function contactMarks(
  a: Figure | undefined,
  b: Figure | undefined,
  contact: Contact,
  margin: number,
  label?: string,
): Mark[] {
  const { time, points, point, normal } = contact;
  const marks = ghostsAt([a ?? [], b ?? []].flat(), time);
  if (a && margin > 0) marks.push({ kind: 'ghost', figure: a, offset: travelled(a, time), margin });
  marks.push({ kind: 'normal', at: point, direction: normal });
  if (points.length === 2) marks.push({ kind: 'span', from: points[0], to: points[1] });
  return [
    ...marks,
    ...points.map((at, index): Mark => ({ kind: 'point', at, ink: 'contact', label: index ? undefined : label })),
  ];
}

function closestMarks({ time, separation }: Closest, { figures, unit, gap }: AnsweredCase<unknown, unknown>): Mark[] {
  const ghosts = ghostsAt(figures, time);
  if (gap === undefined) return ghosts;
  const label = `${num(separation, 4)} ${unit} at t = ${num(time, 4)}`;
  return [
    ...ghosts,
    { kind: 'span', from: gap.pointA, to: gap.pointB, label },
    { kind: 'point', at: gap.pointA, ink: 'a' },
    { kind: 'point', at: gap.pointB, ink: 'b' },
  ];
}

function factsOf({ contact, closest, nextBlocking }: ShapesSweep, figures: readonly Figure[], unit: Unit): Fact[] {
  if (closest) return [['closest', `${num(closest.separation)} ${unit}, at t = ${num(closest.time)}`]];
  if (contact === null) return [];
  const facts: Fact[] = [
    ['time', num(contact.time)],
    ['exitTime', contact.exitTime === null ? 'never' : num(contact.exitTime)],
    ['normal', pair(contact.normal)],
    ['blocking', String(contact.blocking)],
    ['points', `${contact.points.map((point) => place(point, figures)).join(' to ')} ${unit}`],
  ];
  const speed = topSpeed(figures);
  for (const key of ['velocityA', 'velocityB'] as const)
    if (contact[key]) facts.push([key, pair(contact[key], 6, speed)]);
  if (nextBlocking) facts.push(['nextBlocking', `t = ${num(nextBlocking.time)}, normal ${pair(nextBlocking.normal)}`]);
  return facts;
}

export function tellSweep(told: AnsweredCase<ShapesSweepRequest, ShapesSweep | AabbSweep>): Story {
  const { request, answer, figures, unit } = told;
  const { status, contact, closest, nextBlocking }: ShapesSweep = answer;
  const [[a, b], margin, maxTime] = [figures, request.margin ?? 0, request.maxTime ?? LONGEST_TIME];
  const axes = 'axes' in answer ? [axisTrack('x axis', answer.axes.x), axisTrack('y axis', answer.axes.y)] : [];
  const tracks = [...axes, contactTrack('contact', contact)];
  const later = nextBlocking?.time ?? closest?.time ?? 0;
  const duration = Math.max(shownTime(contact, maxTime, figures), Math.min(1.15 * later, maxTime));

  const marks = freePaths(figures, duration);
  if (contact) marks.push(...contactMarks(a, b, contact, margin, `t = ${num(contact.time, 4)}`));
  if (nextBlocking) {
    tracks.push(contactTrack('blocked', nextBlocking));
    marks.push(...contactMarks(a, b, nextBlocking, margin, `blocked at t = ${num(later, 4)}`));
  }
  if (closest) {
    tracks.push({ label: 'closest', ink: 'normal', text: `at ${num(later, 4)}`, interval: [later, later] });
    marks.push(...closestMarks(closest, told));
  }
  for (const { name, ink, arc } of figures)
    if (arc && arc.stop < Infinity)
      tracks.push({
        label: `${name} brakes`,
        ink,
        text: `${num(arc.start, 4)} to ${num(arc.stop, 4)}`,
        interval: [arc.start, arc.stop],
      });
  const moments = tracks
    .flatMap((track) => track.interval ?? [])
    .filter((time) => time > 0)
    .sort((a, b) => a - b);
  return {
    status,
    tone: TONES[nextBlocking ? 'hit' : status],
    sentence: sentence(answer, told) + (margin ? ` That is with a margin of ${num(margin)} ${unit}.` : ''),
    facts: factsOf(answer, figures, unit),
    marks,
    ghosts: closest ? 'at their closest' : 'at contact',
    motion: { duration, moments, tracks, offsetAt: travelled },
  };
}
