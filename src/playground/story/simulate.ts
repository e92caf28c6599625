import type { CollisionEvent, SimulateRequest, Simulation } from '../../solver/scene-types.js';
import type { Figure, Shift } from '../model/figures.js';
import { asNumber } from '../model/json.js';
import { along, isZero, minus, ZERO } from '../model/vector.js';
import { count, inWords, num, pair, place } from '../text/format.js';
import { listed } from './listing.js';
import { type AnsweredCase, drawnNote, type Fact, figuresIn, type Mark, MOST_DRAWN, type Story } from './story.js';
import { type Leg, offsetAlong, offsetOn, topSpeed, trail } from './travel.js';

/** With more balls than this, trails and final outlines are left out, since they make a tangle. */
const MOST_TRAILS = 50;
/** A collision stays marked for this share of the run. */
const FLASH_SHARE = 0.08;
/** After this time ÷ `damping`, a ball has under a thousandth of its speed left, and looks still. */
const STILL_AFTER = 7;

/** Rebuilds each ball's trajectory from the impulses that the service reported. */
function replay(balls: readonly Figure[], events: readonly CollisionEvent[], damping: number): Leg[][] {
  const ways = balls.map(({ velocity, source }): Leg[] => [
    { time: 0, offset: ZERO, velocity: source.pocketed === true ? ZERO : velocity, damping },
  ]);
  const push = (ball: number, { time, kind, normal }: CollisionEvent, impulse: number): void => {
    const { fixed, mass } = balls[ball].source;
    if (fixed === true) return;
    const last = ways[ball][ways[ball].length - 1];
    const before = along(ZERO, last.velocity, Math.exp(-damping * (time - last.time)));
    const velocity = kind === 'pocket' ? ZERO : along(before, normal, impulse / (asNumber(mass) ?? 1));
    ways[ball].push({ time, offset: offsetOn(last, time), velocity, damping });
  };
  for (const event of events) {
    push(event.a, event, -event.impulse);
    if (event.kind === 'body') push(event.b, event, event.impulse);
  }
  return ways;
}

/** When each pocketed ball left the run, by its pointer. One that was sent as pocketed left it at 0. */
function dropTimes(balls: readonly Figure[], events: readonly CollisionEvent[]): Map<string, number> {
  const times = new Map(balls.filter(({ source }) => source.pocketed === true).map(({ pointer }) => [pointer, 0]));
  for (const { kind, a, time } of events) if (kind === 'pocket') times.set(balls[a].pointer, time);
  return times;
}

/** Says what has befallen some balls, such as "Pocketed: 3 and 9." */
function fate(label: string, balls: readonly Figure[]): string {
  return balls.length > 0 ? ` ${label}: ${inWords(balls.map(({ name }) => name))}.` : '';
}

function sentence({ time, stoppedBy, collisions, madeElastic, events }: Simulation): string {
  const stop =
    stoppedBy === 'duration' ? '' : `, where ${stoppedBy === 'crush' ? 'a crush' : stoppedBy} stopped the run`;
  if (collisions === 0) return `No collisions by t = ${num(time)}${stop}.`;
  const first =
    events.length > 0
      ? `The first is at t = ${num(events[0].time)}.`
      : 'With no events recorded, only the start and the end are drawn.';
  const elastic =
    madeElastic > 0 ? ` So that time could go on, ${count(madeElastic, 'was', 'were')} made elastic.` : '';
  return `${count(collisions, 'collision')} by t = ${num(time)}${stop}. ${first}${elastic}`;
}

export function tellSimulation({ request, answer, figures, unit }: AnsweredCase<SimulateRequest, Simulation>): Story {
  const { time, collisions, events, bodies } = answer;
  const balls = figuresIn(figures, 'bodies');
  const finals = balls
    .slice(0, MOST_DRAWN)
    .map((figure, index) => ({ kind: 'ghost', figure, offset: minus(bodies[index].center, figure.center) }) as const);
  const ghosts = finals.filter(({ offset }) => !isZero(offset));
  const crushed = (answer.crushed ?? []).map((index) => balls[index]);
  const pocketed = balls.filter(({ source }, index) => bodies[index].pocketed && source.pocketed !== true);
  const crosses = crushed.map((figure): Mark => ({ kind: 'cross', figure }));
  const fastest = topSpeed(balls);
  const isClear = collisions === 0 && crushed.length === 0;
  const story: Story = {
    status: crushed.length > 0 ? 'crushed' : count(collisions, 'collision'),
    tone: isClear ? 'clear' : 'hit',
    sentence:
      sentence(answer) +
      fate('Pocketed', pocketed) +
      fate('Crushed', crushed) +
      drawnNote(events.length < collisions ? balls.length : events.length),
    facts: listed(balls, (ball, index): Fact => {
      const end = bodies[index];
      const where = `${end.pocketed ? 'pocketed' : 'ends'} at ${place(end.center, [ball], 4)} ${unit}`;
      return [ball.name, `${where}, velocity ${pair(ball.velocity, 3)} → ${pair(end.velocity, 3, fastest)}`];
    }),
    marks: [...ghosts, ...crosses],
    ghosts: 'at the end',
  };
  if (events.length < collisions) return story;

  const damping = request.damping ?? 0;
  const played = Math.min(time, (events.at(-1)?.time ?? 0) + STILL_AFTER / damping);
  const ways = replay(balls, events, damping);
  const legs = new Map(balls.map(({ pointer }, index) => [pointer, ways[index]]));
  const drawn = events.slice(0, MOST_DRAWN);
  const isBusy = events.length > MOST_DRAWN || balls.length > MOST_TRAILS;
  const trails = balls.map((ball, index) => trail(ball, ways[index], time, true));
  // The final outlines show only at time 0. During playback they would look like more balls.
  const ends = ghosts.map((ghost): Mark => ({ ...ghost, during: [0, 0] }));
  // Other balls roll over the place of a pocketed one, so only its outline stays there.
  const drops = dropTimes(balls, events);
  const sunk = finals.flatMap((ghost): Mark[] => {
    const from = drops.get(ghost.figure.pointer);
    return from === undefined ? [] : [{ ...ghost, during: [from, Infinity] }];
  });
  const spots = drawn.map(
    ({ point, time: from }): Mark => ({
      kind: 'point',
      at: point,
      during: [from, from + FLASH_SHARE * played],
      ink: 'contact',
      small: true,
    }),
  );
  return {
    ...story,
    marks: [...(isBusy ? [] : [...trails, ...ends]), ...sunk, ...spots, ...crosses],
    motion: {
      duration: played,
      moments: events.map((event) => event.time),
      tracks: [],
      offsetAt({ pointer }, at): Shift {
        const offset = offsetAlong(legs.get(pointer), at);
        return at > (drops.get(pointer) ?? Infinity) ? { ...offset, absent: true } : offset;
      },
    },
  };
}
