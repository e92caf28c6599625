// The usual formulas in plain doubles, with no checks, returning the same fields as the solver.
import type { Axis, CenteredContact, Overlap, Vector } from 'collision-service/solver';

export interface Disc {
  center: Vector;
  radius: number;
  velocity: Vector;
  mass?: number;
}

export interface Tile {
  min: Vector;
  max: Vector;
  velocity: Vector;
}

export interface Pair<T> {
  a: T;
  b: T;
}

type Still<T> = Omit<T, 'velocity'>;

function statusOf(separation: number): Overlap['status'] {
  return separation > 0 ? 'apart' : separation < 0 ? 'overlapping' : 'touching';
}

function along(from: Vector, by: Vector, factor: number): Vector {
  return { x: from.x + by.x * factor, y: from.y + by.y * factor };
}

export function circleCircle({ a, b }: Pair<Still<Disc>>): Overlap {
  const dx = b.center.x - a.center.x;
  const dy = b.center.y - a.center.y;
  const distance = Math.sqrt(dx * dx + dy * dy);
  const separation = distance - (a.radius + b.radius);
  const normal = { x: dx / distance, y: dy / distance };
  const pointA = along(a.center, normal, a.radius);
  const pointB = along(b.center, normal, -b.radius);
  return { intersects: separation <= 0, status: statusOf(separation), separation, normal, pointA, pointB };
}

export function circleRect({ circle, rect }: { circle: Still<Disc>; rect: Still<Tile> }): object {
  const { center, radius } = circle;
  const x = Math.min(Math.max(center.x, rect.min.x), rect.max.x);
  const y = Math.min(Math.max(center.y, rect.min.y), rect.max.y);
  let distance = Math.sqrt((x - center.x) * (x - center.x) + (y - center.y) * (y - center.y));
  let normal: Vector;
  if (distance > 0) {
    normal = { x: (x - center.x) / distance, y: (y - center.y) / distance };
  } else {
    const across = Math.min(x - rect.min.x, rect.max.x - x);
    const up = Math.min(y - rect.min.y, rect.max.y - y);
    distance = -Math.min(across, up);
    normal =
      across < up ? { x: x - rect.min.x === across ? 1 : -1, y: 0 } : { x: 0, y: y - rect.min.y === up ? 1 : -1 };
  }
  const separation = distance - radius;
  return {
    intersects: separation <= 0,
    status: statusOf(separation),
    separation,
    normal,
    pointA: along(center, normal, radius),
    pointB: along(center, normal, distance),
    closestPoint: { x, y },
  };
}

function slab(low: number, high: number, speed: number): Axis {
  if (speed === 0) return { overlap: low <= 0 && high >= 0 ? 'always' : 'never', entry: null, exit: null };
  return { overlap: 'interval', entry: Math.min(low / speed, high / speed), exit: Math.max(low / speed, high / speed) };
}

function centerAt({ min, max, velocity }: Tile, time: number): Vector {
  return { x: (min.x + max.x) / 2 + velocity.x * time, y: (min.y + max.y) / 2 + velocity.y * time };
}

export function aabbSweep({ a, b }: Pair<Tile>): object {
  const vx = a.velocity.x - b.velocity.x;
  const vy = a.velocity.y - b.velocity.y;
  const x = slab(b.min.x - a.max.x, b.max.x - a.min.x, vx);
  const y = slab(b.min.y - a.max.y, b.max.y - a.min.y, vy);
  const entry = Math.max(x.entry ?? -1e300, y.entry ?? -1e300);
  const exitTime = Math.min(x.exit ?? 1e300, y.exit ?? 1e300);
  if (x.overlap === 'never' || y.overlap === 'never' || entry > exitTime || exitTime < 0) {
    return { status: 'miss', contact: null, axes: { x, y } };
  }
  const time = Math.max(entry, 0);
  const lowX = Math.max(a.min.x + a.velocity.x * time, b.min.x + b.velocity.x * time);
  const lowY = Math.max(a.min.y + a.velocity.y * time, b.min.y + b.velocity.y * time);
  const highX = Math.min(a.max.x + a.velocity.x * time, b.max.x + b.velocity.x * time);
  const highY = Math.min(a.max.y + a.velocity.y * time, b.max.y + b.velocity.y * time);
  const centerA = centerAt(a, time);
  const centerB = centerAt(b, time);
  const onX = highX - lowX < highY - lowY;
  const normal = onX ? { x: Math.sign(centerB.x - centerA.x), y: 0 } : { x: 0, y: Math.sign(centerB.y - centerA.y) };
  const separation = time > 0 ? 0 : Math.max(lowX - highX, lowY - highY);
  const contact: CenteredContact = {
    time,
    exitTime,
    blocking: normal.x * vx + normal.y * vy > 0,
    normal,
    separation,
    point: { x: (lowX + highX) / 2, y: (lowY + highY) / 2 },
    points: [
      { x: lowX, y: lowY },
      { x: highX, y: highY },
    ],
    centerA,
    centerB,
  };
  return { status: time > 0 ? 'hit' : statusOf(separation), contact, axes: { x, y } };
}

export function circleSweep({ a, b }: Pair<Disc>): { status: string; contact: CenteredContact | null } {
  const dx = b.center.x - a.center.x;
  const dy = b.center.y - a.center.y;
  const vx = a.velocity.x - b.velocity.x;
  const vy = a.velocity.y - b.velocity.y;
  const reach = a.radius + b.radius;
  const speedSquared = vx * vx + vy * vy;
  const approach = dx * vx + dy * vy;
  const excess = dx * dx + dy * dy - reach * reach;
  const discriminant = approach * approach - speedSquared * excess;
  if (discriminant < 0 || (excess > 0 && approach <= 0)) return { status: 'miss', contact: null };
  const root = Math.sqrt(discriminant);
  const time = excess > 0 ? (approach - root) / speedSquared : 0;
  const distance = excess > 0 ? reach : Math.sqrt(dx * dx + dy * dy);
  const normal = { x: (dx - vx * time) / distance, y: (dy - vy * time) / distance };
  const centerA = along(a.center, a.velocity, time);
  const point = along(centerA, normal, a.radius + (distance - reach) / 2);
  return {
    status: excess > 0 ? 'hit' : statusOf(excess),
    contact: {
      time,
      exitTime: (approach + root) / speedSquared,
      blocking: approach > 0,
      normal,
      separation: distance - reach,
      point,
      points: [{ x: point.x, y: point.y }],
      centerA,
      centerB: along(b.center, b.velocity, time),
    },
  };
}

function energy(mass: number, { x, y }: Vector): number {
  return (mass * (x * x + y * y)) / 2;
}

export function elastic(pair: Pair<Disc>): object {
  const { a, b } = pair;
  const { contact } = circleSweep(pair);
  const massA = a.mass ?? 1;
  const massB = b.mass ?? 1;
  const normal = contact?.normal ?? a.velocity;
  const closing = (a.velocity.x - b.velocity.x) * normal.x + (a.velocity.y - b.velocity.y) * normal.y;
  const impulse = contact?.blocking ? (2 * closing) / (1 / massA + 1 / massB) : 0;
  const afterA = along(a.velocity, normal, -impulse / massA);
  const afterB = along(b.velocity, normal, impulse / massB);
  return {
    status: contact === null ? 'miss' : contact.blocking ? 'bounced' : 'separating',
    time: contact?.time ?? null,
    normal: contact?.normal ?? null,
    impulse,
    a: { center: contact?.centerA ?? a.center, velocity: afterA, radius: a.radius, mass: a.mass },
    b: { center: contact?.centerB ?? b.center, velocity: afterB, radius: b.radius, mass: b.mass },
    kineticEnergy: {
      before: energy(massA, a.velocity) + energy(massB, b.velocity),
      after: energy(massA, afterA) + energy(massB, afterB),
    },
  };
}
