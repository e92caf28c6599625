import type { CircleRectOverlap, Overlap } from '../../solver/types.js';
import type { Figure } from '../model/figures.js';
import { distance, times } from '../model/vector.js';
import { num, pair, place, type Unit } from '../text/format.js';
import type { AnsweredCase, Fact, Mark, Story } from './story.js';

const TONES = { apart: 'clear', touching: 'touch', overlapping: 'hit' } as const;

/** An overlap's depth in words. For an approximate overlap it is only a lower bound. */
export function depth({ separation, approximate }: Pick<Overlap, 'separation' | 'approximate'>, unit: Unit): string {
  return approximate
    ? `at least ${num(-separation)} ${unit} deep (approximate: no parting move was found)`
    : `${num(-separation)} ${unit} deep`;
}

function sentence(overlap: Overlap, figures: readonly Figure[], unit: Unit): string {
  const { status, separation, pointA } = overlap;
  if (status === 'touching') return `Exactly touching, at ${place(pointA, figures)} ${unit}.`;
  if (status === 'apart') return `Apart, with a gap of ${num(separation)} ${unit}.`;
  return `Overlapping, ${depth(overlap, unit)}.`;
}

export function tellOverlap({ answer, figures, unit }: AnsweredCase<unknown, Overlap | CircleRectOverlap>): Story {
  const { status, separation, normal, pointA, pointB, approximate } = answer;
  const bound = approximate ? '≤ ' : '';
  const facts: Fact[] = [
    ['separation', `${bound}${num(separation)} ${unit}`],
    ['normal', pair(normal)],
    ['pointA', `${place(pointA, figures)} ${unit}`],
    ['pointB', `${place(pointB, figures)} ${unit}`],
  ];
  const marks: Mark[] = [];
  if (approximate) facts.push(['approximate', 'the normal and the points are only hints']);
  else if (status === 'overlapping')
    marks.push({ kind: 'ghost', figure: figures[0], offset: times(normal, separation) });
  marks.push({ kind: 'normal', at: pointB, direction: normal, label: approximate ? 'normal (a hint)' : 'normal' });
  if (status === 'touching')
    marks.push({ kind: 'point', at: pointA, ink: 'contact', label: place(pointA, figures, 4) });
  else
    marks.push(
      { kind: 'span', from: pointA, to: pointB, label: `${bound}${num(separation, 4)} ${unit}` },
      { kind: 'point', at: pointA, ink: 'a' },
      { kind: 'point', at: pointB, ink: 'b' },
    );
  if ('closestPoint' in answer) {
    facts.push(['closestPoint', `${place(answer.closestPoint, figures)} ${unit}`]);
    if (status === 'overlapping' && distance(answer.closestPoint, pointB) > 1e-6 * figures[1].size)
      marks.push({ kind: 'point', at: answer.closestPoint, ink: 'b', small: true, label: 'closestPoint' });
  }
  return {
    status,
    tone: TONES[status],
    sentence: sentence(answer, figures, unit),
    facts,
    marks,
    ghosts: 'moved clear',
  };
}
