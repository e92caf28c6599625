import { responseElastic, responseRigid, sceneSimulate, type Vector } from 'collision-service/solver';
import { gas } from '../support/gas.js';
import { each, figure, heading, nanoseconds, processorTime, race, row, times } from '../support/measure.js';
import { many, spot, uniform } from '../support/random.js';

interface Solid {
  center: Vector;
  velocity: Vector;
  angularVelocity: number;
  mass: number;
  inertia: number;
}

interface Impact {
  a: Solid;
  b: Solid;
  point: Vector;
  normal: Vector;
  restitution: number;
  friction: number;
}

// First, so that the boxes don't depend on what else draws random numbers.
const boxes = many(3, () => gas(400, 0.72));

function solid(): Solid {
  const mass = uniform(0.2, 5);
  return {
    center: spot(1),
    velocity: spot(2),
    angularVelocity: uniform(-2, 2),
    mass,
    inertia: mass * uniform(0.05, 0.5),
  };
}

/** Random bodies that are closing at the origin. */
function impact(): Impact {
  const angle = uniform(0, 2 * Math.PI);
  const normal = { x: Math.cos(angle), y: Math.sin(angle) };
  const [restitution, friction] = [uniform(0, 1), uniform(0.05, 1)];
  const query = { a: solid(), b: solid(), point: { x: 0, y: 0 }, normal, restitution, friction };
  return speedAlong(query, normal) > 0 ? query : impact();
}

function lever({ center }: Solid, { x, y }: Vector): number {
  return center.y * x - center.x * y;
}

function speedAlong({ a, b }: Impact, line: Vector): number {
  const speed = (body: Solid): number =>
    body.velocity.x * line.x + body.velocity.y * line.y + body.angularVelocity * lever(body, line);
  return speed(a) - speed(b);
}

/**
 * The energy gained by Newton's restitution with Coulomb's limit on the whole impulse (Whittaker's rule): the contact
 * ends stuck if friction allows, and otherwise friction is at its limit.
 */
function textbookGain(query: Impact): number {
  const { a, b, normal, restitution, friction } = query;
  const tangent = { x: -normal.y, y: normal.x };
  const turning = (p: Vector, q: Vector): number =>
    (lever(a, p) * lever(a, q)) / a.inertia + (lever(b, p) * lever(b, q)) / b.inertia;
  const give = 1 / a.mass + 1 / b.mass;
  const [nn, nt, tt] = [give + turning(normal, normal), turning(normal, tangent), give + turning(tangent, tangent)];
  const [closing, slip] = [speedAlong(query, normal), speedAlong(query, tangent)];
  const change = (1 + restitution) * closing;
  let push = (tt * change - nt * slip) / (nn * tt - nt * nt);
  let rub = (nn * slip - nt * change) / (nn * tt - nt * nt);
  if (Math.abs(rub) > friction * push) {
    const grip = friction * Math.sign(rub);
    push = change / (nn + nt * grip);
    rub = grip * push;
  }
  return (nn * push * push + tt * rub * rub) / 2 + nt * push * rub - push * closing - rub * slip;
}

const impacts = many(100_000, impact);
heading('of 100,000 impacts with friction, those that gain energy', 'ours', 'Newton and Coulomb', 'its largest gain');
for (const [name, restitution] of Object.entries({ 'restitution from 0 to 1': undefined, 'restitution 1': 1 })) {
  let [ours, theirs, worst] = [0, 0, 0];
  for (const drawn of impacts) {
    const query = { ...drawn, restitution: restitution ?? drawn.restitution };
    const { before, after } = responseRigid(query).kineticEnergy;
    const gain = textbookGain(query) / before;
    if (after / before - 1 > 1e-12) ours++;
    if (gain > 1e-12) theirs++;
    worst = Math.max(worst, gain);
  }
  row(name, ours, theirs, `${figure(100 * worst)}%`);
}

const timed = impacts.slice(0, 20_000);
// Each side gets bodies that are closing, so each does a whole bounce.
const particles = many(timed.length, (index) => {
  const { a, b, normal, restitution } = timed[index];
  const sign = Math.sign((a.velocity.x - b.velocity.x) * normal.x + (a.velocity.y - b.velocity.y) * normal.y);
  const [first, second] = [a, b].map(({ center, velocity, mass }) => ({ center, velocity, mass }));
  return { a: first, b: second, normal: { x: sign * normal.x, y: sign * normal.y }, restitution };
});
const ms = race({ rigid: each(timed, responseRigid), elastic: each(particles, responseElastic) }, 15, processorTime);
heading('/response/rigid', '/response/elastic with a normal', 'ratio');
row(nanoseconds(ms.rigid, timed.length), nanoseconds(ms.elastic, timed.length), times(ms.rigid / ms.elastic));

heading('400 discs covering 72%, restitution 0.5, for 2 s', 'collisions', 'made elastic', 'stopped by');
boxes.forEach(({ bodies, walls }, index) => {
  const end = sceneSimulate({ bodies, walls, duration: 2, restitution: 0.5, maxCollisions: 1e6, recordEvents: false });
  row(`box ${index + 1}`, end.collisions, end.madeElastic, end.stoppedBy);
});
