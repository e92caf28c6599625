import type { Slide, SlideRequest } from '../../solver/scene-types.js';
import type { Vector } from '../../solver/types.js';
import { travelled } from '../model/arc.js';
import type { Figure } from '../model/figures.js';
import { along, dot, isZero, length, minus, plus, times, ZERO } from '../model/vector.js';
import { mayBend, type Waypoint } from '../service/waypoints.js';
import { count } from '../text/format.js';
import { type Move, nameMet, slideFacts, slideSentence } from './slide-words.js';
import { type AnsweredCase, drawnNote, figuresIn, type Mark, MOST_DRAWN, MOST_LISTED, type Story } from './story.js';
import { freePaths, type Leg, offsetAlong, trail } from './travel.js';

/** A starting offset under this fraction of the mover's size and travel is rounding error, not a push. */
const LEAST_PUSH = 1e-9;

function legsThrough(stops: readonly Waypoint[]): Leg[] {
  return stops.map(({ time, displacement }, index) => {
    const next = stops[index + 1];
    const pace = next ? 1 / (next.time - time) : Infinity;
    const velocity = Number.isFinite(pace) ? times(minus(next.displacement, displacement), pace) : ZERO;
    return { time, offset: displacement, velocity };
  });
}

/** The mover's displacement after any push out of an overlap, if its answer alone tells. Otherwise zero. */
function startOf(figure: Figure, slide: Slide, duration: number): Vector {
  const isKnown = duration === 0 || !(slide.stuck || mayBend(slide));
  return isKnown ? along(slide.displacement, figure.velocity, -duration) : ZERO;
}

function isPush(start: Vector, { size }: Figure, { displacement, ground }: Slide, up?: Vector): boolean {
  const isSettling = ground && up && dot(start, up) < 0;
  return !isSettling && length(start) > LEAST_PUSH * (size + length(displacement));
}

function moveMarks(move: Move, legs: readonly Leg[], duration: number, isLabelled: boolean): Mark[] {
  const { figure, displacement, velocity, push, crushed, ground } = move;
  const [{ center, ink }, end] = [figure, plus(figure.center, displacement)];
  const label = (text: string): string | undefined => (isLabelled ? text : undefined);
  const marks: Mark[] = [
    trail(figure, legs, duration),
    { kind: 'ghost', figure, offset: displacement },
    { kind: 'velocity', at: end, velocity, ink },
  ];
  if (push) marks.push({ kind: 'span', from: center, to: plus(center, push), label: label('pushed out') });
  if (crushed) marks.push({ kind: 'point', at: end, ink: 'contact', label: label('crushed') });
  if (ground)
    marks.push({ kind: 'point', at: ground.point, ink: 'normal', label: label(`ground: ${nameMet(ground)}`) });
  return marks;
}

function verdict(moves: readonly Move[], contacts: number): Pick<Story, 'status' | 'tone'> {
  if (moves.some(({ stuck }) => stuck)) return { status: 'stuck', tone: 'hit' };
  if (moves.some(({ crushed }) => crushed)) return { status: 'crushed', tone: 'hit' };
  if (contacts === 0 && moves.some(({ push }) => push)) return { status: 'pushed out', tone: 'touch' };
  return { status: count(contacts, 'contact'), tone: contacts > 0 ? 'touch' : 'clear' };
}

export function tellSlide(told: AnsweredCase<SlideRequest, { movers: Slide[] }>): Story {
  const { request, answer, figures, unit, ways, isDrawing } = told;
  const { duration } = request;
  const legs = new Map<string, Leg[]>();
  const marks: Mark[] = [];
  const moves = figuresIn(figures, 'movers').map((figure, index): Move => {
    const slide = answer.movers[index];
    const stops = ways?.[index]?.waypoints.slice(0, -1) ?? [
      { time: 0, displacement: startOf(figure, slide, duration) },
    ];
    const path = legsThrough([...stops, { time: duration, displacement: slide.displacement }]);
    const start = stops[0].displacement;
    const push = isPush(start, figure, slide, request.movers[index].character?.up) ? start : undefined;
    const move = { ...slide, figure, push };
    legs.set(figure.pointer, path);
    if (index < MOST_DRAWN) marks.push(...moveMarks(move, path, duration, answer.movers.length <= MOST_LISTED));
    return move;
  });

  const moving = figuresIn(figures, 'bodies')
    .filter(({ velocity }) => !isZero(velocity))
    .slice(0, MOST_DRAWN);
  marks.push(...freePaths(moving, duration));
  for (const figure of moving) marks.push({ kind: 'ghost', figure, offset: travelled(figure, duration) });
  const contacts = moves.flatMap((move) => move.contacts);
  const drawn = contacts.slice(0, MOST_DRAWN);
  for (const { point: at, surfaceNormal } of drawn)
    marks.push({ kind: 'normal', at, direction: surfaceNormal }, { kind: 'point', at, ink: 'contact' });

  const isGuessed = duration > 0 && moves.some((move, index) => mayBend(move) && (ways?.[index]?.isRough ?? true));
  const doubt = isDrawing ? ' The bends are still being drawn.' : ' Some bends are not drawn.';
  const notes = drawnNote(Math.max(contacts.length, moves.length)) + (isGuessed ? doubt : '');
  return {
    ...verdict(moves, contacts.length),
    sentence: slideSentence(moves, request, unit) + notes,
    facts: slideFacts(moves, unit),
    marks,
    ghosts: 'at the end',
    motion: {
      duration,
      moments: drawn.map(({ time }) => time).sort((a, b) => a - b),
      tracks: [],
      offsetAt: (figure, time) =>
        legs.has(figure.pointer) ? offsetAlong(legs.get(figure.pointer), time) : travelled(figure, time),
    },
  };
}
