import type { AabbSweep, Axis, Contact, ShapesSweepRequest, Sweep } from '../../solver/types.js';
import type { Figure } from '../model/figures.js';
import { isZero } from '../model/vector.js';
import { num, pair, type Unit } from '../text/format.js';
import type { Case, Fact, Mark, Story, Track } from './story.js';
import { crossingTime, LONGEST_TIME, straightOffset, straightPaths } from './travel.js';

const TONES = { miss: 'clear', touching: 'touch', hit: 'hit', overlapping: 'hit' } as const;

function sentence({ status, contact }: Sweep, { maxTime, margin }: ShapesSweepRequest, unit: Unit): string {
  const clearance = margin ? ` That is with a margin of ${num(margin)} ${unit}.` : '';
  if (contact === null)
    return (
      (typeof maxTime === 'number' ? `They don't collide by t = ${num(maxTime)}.` : 'They never collide.') + clearance
    );
  const place = `${pair(contact.point)} ${unit}`;
  if (status === 'overlapping') return `Already overlapping, ${num(-contact.separation)} ${unit} deep.${clearance}`;
  if (status === 'touching')
    return `Already touching, at ${place}${contact.blocking ? ', and closing' : ''}.${clearance}`;
  return `First contact at t = ${num(contact.time)}, at ${place}${contact.blocking ? '' : ': only a graze'}.${clearance}`;
}

/** Long enough to show the contact begin and end, but never so long that the contact is a speck. */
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

export function contactMarks(a: Figure, b: Figure, contact: Contact, margin: number, label?: string): Mark[] {
  const { time, points, point, normal } = contact;
  const ghost = (figure: Figure): Mark => ({ kind: 'ghost', figure, offset: straightOffset(figure, time) });
  const marks = [a, b].filter(({ velocity }) => time > 0 && !isZero(velocity)).map(ghost);
  if (margin > 0) marks.push({ kind: 'ghost', figure: a, offset: straightOffset(a, time), margin });
  marks.push({ kind: 'normal', at: point, direction: normal });
  if (points.length === 2) marks.push({ kind: 'span', from: points[0], to: points[1] });
  return [
    ...marks,
    ...points.map((at, index): Mark => ({ kind: 'point', at, ink: 'contact', label: index ? undefined : label })),
  ];
}

function contactFacts(contact: Contact, unit: Unit): Fact[] {
  return [
    ['time', num(contact.time)],
    ['exitTime', contact.exitTime === null ? 'never' : num(contact.exitTime)],
    ['normal', pair(contact.normal)],
    ['blocking', String(contact.blocking)],
    ['points', `${contact.points.map((point) => pair(point)).join(' to ')} ${unit}`],
  ];
}

export function tellSweep({ request, answer, figures, unit }: Case<ShapesSweepRequest, Sweep | AabbSweep>): Story {
  const { status, contact } = answer;
  const axes = 'axes' in answer ? [axisTrack('x axis', answer.axes.x), axisTrack('y axis', answer.axes.y)] : [];
  const tracks = [...axes, contactTrack('contact', contact)];
  const duration = shownTime(contact, request.maxTime ?? LONGEST_TIME, figures);
  const marks = straightPaths(figures, duration);
  if (contact)
    marks.push(...contactMarks(figures[0], figures[1], contact, request.margin ?? 0, `t = ${num(contact.time, 4)}`));
  const moments = tracks
    .flatMap((track) => track.interval ?? [])
    .filter((time) => time > 0)
    .sort((a, b) => a - b);
  return {
    status,
    tone: TONES[status],
    sentence: sentence(answer, request, unit),
    facts: contact ? contactFacts(contact, unit) : [],
    marks,
    ghosts: 'at contact',
    motion: { duration, moments, tracks, offsetAt: straightOffset },
  };
}
