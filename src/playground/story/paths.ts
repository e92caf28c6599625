import type { Conflict, PathsRequest } from '../../solver/scene-types.js';
import { type Figure, type Shift, shiftTo } from '../model/figures.js';
import { keyframeAt } from '../model/plan.js';
import { ZERO } from '../model/vector.js';
import { count, instant, num } from '../text/format.js';
import { listed, tracked } from './listing.js';
import { names, pairFinder } from './scene-pairs.js';
import {
  type AnsweredCase,
  drawnNote,
  drawnOf,
  type Mark,
  MOST_DRAWN,
  MOST_LISTED,
  type Story,
  type Track,
} from './story.js';

/** The time from the earliest waypoint to the latest. */
function spanOf(figures: readonly Figure[]): { start: number; duration: number } {
  let [start, end] = [Infinity, -Infinity];
  for (const { keyframes } of figures)
    if (keyframes)
      [start, end] = [Math.min(start, keyframes[0].time), Math.max(end, keyframes[keyframes.length - 1].time)];
  return start <= end ? { start, duration: end - start } : { start: 0, duration: 0 };
}

function shiftAt(figure: Figure, start: number, elapsed: number): Shift {
  const { keyframes, source } = figure;
  if (keyframes === undefined) return ZERO;
  const absent =
    (source.before === 'absent' && elapsed < keyframes[0].time - start) ||
    (source.after === 'absent' && elapsed > keyframes[keyframes.length - 1].time - start);
  return { ...shiftTo(figure, keyframeAt(keyframes, start + elapsed)), absent };
}

export function tellPaths({
  request,
  answer,
  figures,
  unit,
}: AnsweredCase<PathsRequest, { conflicts: Conflict[] }>): Story {
  const { conflicts } = answer;
  const { start, duration } = spanOf(figures);
  const find = pairFinder(request, figures);
  const at = (time: number): string => instant(time, duration);
  const stretch = ({ time, exitTime }: Conflict): string => `${at(time)} to ${at(exitTime)}`;
  const elapsed = ({ time, exitTime }: Conflict): [number, number] => [time - start, exitTime - start];
  const deed = ({ collides, clearance }: Conflict): string =>
    collides ? 'collide' : clearance > 0 ? `come within ${num(clearance, 4)} ${unit}` : 'touch';

  const drawn = conflicts.slice(0, MOST_DRAWN);
  const isLabelled = conflicts.length <= MOST_LISTED;
  const marks = drawn.flatMap((conflict): Mark[] => {
    const [during, pair] = [elapsed(conflict), drawnOf(find(conflict))];
    const moving = isLabelled ? pair.filter(({ keyframes }) => keyframes) : [];
    const label = isLabelled ? `t = ${at(conflict.time)}` : undefined;
    return [
      ...moving.map((figure): Mark => ({ kind: 'ghost', figure, offset: shiftAt(figure, start, during[0]) })),
      ...pair.map((figure): Mark => ({ kind: 'halo', figure, ink: 'contact', during })),
      { kind: 'point', at: conflict.point, ink: 'contact', label, small: !isLabelled },
    ];
  });

  const tracks = tracked(
    conflicts,
    (conflict): Track => ({
      label: names(find(conflict)),
      text: stretch(conflict),
      ink: conflict.collides ? 'contact' : 'b',
      interval: elapsed(conflict),
    }),
  );

  function sentence(): string {
    const first = conflicts.at(0);
    if (first)
      return `The ${conflicts.length > 1 ? 'first' : 'one'} conflict is from t = ${stretch(first)}: ${names(find(first))} ${deed(first)}.${drawnNote(conflicts.length)}`;
    if (!figures.some(({ keyframes }) => keyframes)) return 'No body has a path, so there is nothing to check.';
    const kept = request.margin ? `, with a margin of ${num(request.margin)} ${unit}` : '';
    return `No conflict from t = ${at(start)} to ${at(start + duration)}${kept}.`;
  }

  return {
    status: count(conflicts.length, 'conflict'),
    tone: conflicts.some(({ collides }) => collides) ? 'hit' : conflicts.length > 0 ? 'touch' : 'clear',
    sentence: sentence(),
    facts: listed(conflicts, (conflict) => [names(find(conflict)), `${deed(conflict)}, t = ${stretch(conflict)}`]),
    marks,
    ghosts: 'as a conflict begins',
    motion: {
      start,
      duration,
      moments: drawn.flatMap(elapsed).sort((a, b) => a - b),
      tracks,
      offsetAt: (figure, time) => shiftAt(figure, start, time),
    },
  };
}
