import type { CircleRectOverlap, Overlap } from '../../solver/types.js';
import { distance, times } from '../model/vector.js';
import { num, pair, type Unit } from '../text/format.js';
import type { Case, Fact, Mark, Story } from './story.js';

const TONES = { apart: 'clear', touching: 'touch', overlapping: 'hit' } as const;

function sentence({ status, separation, pointA }: Overlap, unit: Unit): string {
  if (status === 'touching') return `Exactly touching, at ${pair(pointA)} ${unit}.`;
  if (status === 'apart') return `Apart, with a gap of ${num(separation)} ${unit}.`;
  return `Overlapping, ${num(-separation)} ${unit} deep.`;
}

export function tellOverlap({ answer, figures, unit }: Case<unknown, Overlap | CircleRectOverlap>): Story {
  const { status, separation, normal, pointA, pointB } = answer;
  const facts: Fact[] = [
    ['separation', `${num(separation)} ${unit}`],
    ['normal', pair(normal)],
    ['pointA', `${pair(pointA)} ${unit}`],
    ['pointB', `${pair(pointB)} ${unit}`],
  ];
  const marks: Mark[] = [];
  if (status === 'overlapping') marks.push({ kind: 'ghost', figure: figures[0], offset: times(normal, separation) });
  marks.push({ kind: 'normal', at: pointB, direction: normal, label: 'normal' });
  if (status === 'touching') marks.push({ kind: 'point', at: pointA, ink: 'contact', label: pair(pointA, 4) });
  else
    marks.push(
      { kind: 'span', from: pointA, to: pointB, label: `${num(separation, 4)} ${unit}` },
      { kind: 'point', at: pointA, ink: 'a' },
      { kind: 'point', at: pointB, ink: 'b' },
    );
  if ('closestPoint' in answer) {
    facts.push(['closestPoint', `${pair(answer.closestPoint)} ${unit}`]);
    if (status === 'overlapping' && distance(answer.closestPoint, pointB) > 1e-6 * figures[1].size)
      marks.push({ kind: 'point', at: answer.closestPoint, ink: 'b', small: true, label: 'closestPoint' });
  }
  return { status, tone: TONES[status], sentence: sentence(answer, unit), facts, marks, ghosts: 'moved clear' };
}
