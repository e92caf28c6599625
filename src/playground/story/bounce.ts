import type { ElasticRequest, ElasticResponse } from '../../solver/types.js';
import { travelled } from '../model/arc.js';
import { along, isZero, midway, plus, ZERO } from '../model/vector.js';
import { num, pair } from '../text/format.js';
import { energyFact } from './listing.js';
import type { AnsweredCase, Fact, Mark, Story } from './story.js';
import { crossingTime, type Leg, offsetAlong, topSpeed, trail } from './travel.js';

const TONES = { miss: 'clear', separating: 'touch', bounced: 'hit' } as const;

function sentence({ status, time, a, b }: ElasticResponse, { maxTime }: ElasticRequest, speed: number): string {
  if (time === null)
    return typeof maxTime === 'number' ? `They don't collide by t = ${num(maxTime)}.` : 'They never collide.';
  if (status === 'separating') return `In contact at t = ${num(time)}, but not closing: the velocities stay.`;
  return `They bounce at t = ${num(time)}: a leaves with velocity ${pair(a.velocity, 4, speed)}, and b with ${pair(b.velocity, 4, speed)}.`;
}

export function tellBounce({ request, answer, figures }: AnsweredCase<ElasticRequest, ElasticResponse>): Story {
  const { status, time, normal, kineticEnergy } = answer;
  const after = [answer.a.velocity, answer.b.velocity];
  const speed = topSpeed(figures);
  const crossing = crossingTime(figures, [...after, ...figures.map(({ velocity }) => velocity)]);
  const duration = time === null ? Math.min(request.maxTime ?? Infinity, 1.25 * crossing) : 1.7 * time || crossing;

  const marks: Mark[] = [];
  const legs = new Map<string, Leg[]>();
  for (const [index, figure] of figures.entries()) {
    const [velocity, offset] = [after[index], travelled(figure, time ?? 0)];
    const path = [
      { time: 0, offset: ZERO, velocity: figure.velocity },
      { time: time ?? 0, offset, velocity },
    ];
    legs.set(figure.pointer, path);
    marks.push(trail(figure, path, duration));
    if (!isZero(offset)) marks.push({ kind: 'ghost', figure, offset });
    if (time !== null && !isZero(figure.velocity))
      marks.push({
        kind: 'velocity',
        at: figure.center,
        velocity: figure.velocity,
        ink: figure.ink,
        label: `before ${pair(figure.velocity, 3)}`,
      });
    const label = `after ${pair(velocity, 3, speed)}`;
    if (time !== null)
      marks.push({ kind: 'velocity', at: plus(figure.center, offset), velocity, ink: figure.ink, label });
  }

  const facts = figures.map(
    ({ name, velocity }, index): Fact => [`${name} velocity`, `${pair(velocity, 4)} → ${pair(after[index], 4, speed)}`],
  );
  facts.push(energyFact(kineticEnergy));
  if (time !== null && normal !== null) {
    const [a, b] = figures.map((figure) => plus(figure.center, travelled(figure, time)));
    // The contact point is one radius from a centre, even a radius of 0. With no radius it is unknown, so the midpoint
    // is used.
    const [reachA, reachB] = [request.a.radius, request.b.radius];
    let at = midway(a, b);
    if (typeof reachA === 'number') at = along(a, normal, reachA);
    else if (typeof reachB === 'number') at = along(b, normal, -reachB);
    marks.push(
      { kind: 'normal', at, direction: normal },
      { kind: 'point', at, ink: 'contact', label: `t = ${num(time, 4)}` },
    );
    facts.push(['impulse', num(answer.impulse)], ['normal', pair(normal)]);
  }

  return {
    status,
    tone: TONES[status],
    sentence: sentence(answer, request, speed),
    facts,
    marks,
    ghosts: 'at contact',
    motion: {
      duration,
      moments: time === null ? [] : [time],
      tracks: [],
      offsetAt: (figure, at) => offsetAlong(legs.get(figure.pointer), at),
    },
  };
}
