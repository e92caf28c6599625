import type { RigidRequest, RigidResponse, StruckBody } from '../../solver/types.js';
import { cross, dot, isZero, length, minus, times, unit, xy } from '../model/vector.js';
import { denoised, num, pair } from '../text/format.js';
import { energyFact } from './listing.js';
import type { AnsweredCase, Fact, Mark, Story } from './story.js';
import { crossingTime, topSpeed } from './travel.js';

const KEYS = ['a', 'b'] as const;

function leaving({ velocity, angularVelocity }: StruckBody): string {
  return `velocity ${pair(velocity, 4)} and spin ${num(angularVelocity, 4)}`;
}

/** Says in words whether the surfaces slip, roll or grip as they part, to within rounding. */
function manner({ point, normal }: RigidRequest, { a, b, frictionImpulse }: RigidResponse): string {
  const direction = unit(normal);
  const [spinA, spinB] = [a, b].map((body) => body.angularVelocity * dot(direction, minus(point, body.center)));
  const travel = cross(direction, minus(a.velocity, b.velocity));
  const rounding = 1e-9 * Math.max(Math.abs(spinA), Math.abs(spinB), length(a.velocity), length(b.velocity));
  if (Math.abs(travel + spinA - spinB) > rounding) return 'They bounce, and slip at the point';
  // The centres move past each other, but the spin cancels that motion at the point.
  if (Math.abs(travel) > rounding) return 'They bounce, and roll with no slip';
  return frictionImpulse === 0 ? 'They bounce squarely, with no slip' : 'They bounce, and grip at the point';
}

function sentence(request: RigidRequest, answer: RigidResponse): string {
  if (answer.status === 'separating') return 'They are not closing at the point: the velocities and spins stay.';
  const [first, second] = KEYS.filter((key) => !answer[key].fixed);
  const other = second ? `, and ${second} with ${leaving(answer[second])}` : '';
  return `${manner(request, answer)}: ${first} leaves with ${leaving(answer[first])}${other}.`;
}

/**
 * Arrows for the normal, and for the impulses on `a`, or on `b` if `a` is fixed. The larger impulse is drawn at full
 * length.
 */
function contactMarks({ point: at, normal }: RigidRequest, { a, impulse, frictionImpulse }: RigidResponse): Mark[] {
  const direction = unit(normal);
  const marks: Mark[] = [{ kind: 'normal', at, direction, label: 'normal' }];
  const largest = Math.max(impulse, Math.abs(frictionImpulse));
  const sign = a.fixed ? 1 : -1;
  const parts = [
    ['impulse', impulse, direction],
    ['friction', frictionImpulse, xy(-direction.y, direction.x)],
  ] as const;
  for (const [name, size, axis] of parts) {
    const label = `${name} ${num(Math.abs(size), 4)} on ${a.fixed ? 'b' : 'a'}`;
    if (size !== 0) marks.push({ kind: 'impulse', at, share: times(axis, (sign * size) / largest), label });
  }
  return [...marks, { kind: 'point', at, ink: 'contact' }];
}

/** A body as it leaves, less what rounding left of a speed or a spin that the impact stopped. */
function settled(body: StruckBody, speed: number, spin: number): StruckBody {
  const velocity = xy(denoised(body.velocity.x, speed), denoised(body.velocity.y, speed));
  return { ...body, velocity, angularVelocity: denoised(body.angularVelocity, Math.abs(spin)) };
}

export function tellRigid({ request, answer: sent, figures }: AnsweredCase<RigidRequest, RigidResponse>): Story {
  const [a, b] = KEYS.map((key) => settled(sent[key], topSpeed(figures), request[key].angularVelocity ?? 0));
  const answer = { ...sent, a, b, frictionImpulse: denoised(sent.frictionImpulse, sent.impulse) };
  const { status, impulse, frictionImpulse, kineticEnergy } = answer;
  const marks = contactMarks(request, answer);
  const facts: Fact[] = [];
  for (const [index, key] of KEYS.entries()) {
    const figure = figures[index];
    const { center: at, ink } = figure;
    const [spin, { velocity, angularVelocity }] = [request[key].angularVelocity ?? 0, answer[key]];
    const spins = `${num(spin, 4)} → ${num(angularVelocity, 4)}`;
    if (!isZero(figure.velocity))
      marks.push({ kind: 'velocity', at, velocity: figure.velocity, ink, label: `before ${pair(figure.velocity, 3)}` });
    if (!isZero(velocity)) marks.push({ kind: 'velocity', at, velocity, ink, label: `after ${pair(velocity, 3)}` });
    if (spin !== 0 || angularVelocity !== 0)
      marks.push({ kind: 'spin', figure, before: spin, after: angularVelocity, label: `spin ${spins}` });
    facts.push([`${key} velocity`, `${pair(figure.velocity, 4)} → ${pair(velocity, 4)}`], [`${key} spin`, spins]);
  }
  facts.push(['impulse', num(impulse)], ['frictionImpulse', num(frictionImpulse)], energyFact(kineticEnergy));

  const after = KEYS.map((key) => answer[key].velocity);
  return {
    status,
    tone: status === 'bounced' ? 'hit' : 'touch',
    sentence: sentence(request, answer),
    facts,
    marks,
    motion: {
      duration: Number((crossingTime(figures, after) / 3).toPrecision(2)),
      moments: [],
      tracks: [],
      offsetAt: ({ slot }, time) => {
        const key = KEYS.find((name) => name === slot.key);
        return key ? { ...times(answer[key].velocity, time), turn: answer[key].angularVelocity * time } : xy(0, 0);
      },
    },
  };
}
