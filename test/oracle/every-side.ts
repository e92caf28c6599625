// The reference for large outlines. It tries every side against every other, in plain doubles, so it suits only shapes
// in general position: it can't tell a touch.

type Point = { x: number; y: number };
type Side = [Point, Point];

const less = (p: Point, q: Point) => ({ x: p.x - q.x, y: p.y - q.y });
const dot = (p: Point, q: Point) => p.x * q.x + p.y * q.y;
const cross = (p: Point, q: Point) => p.x * q.y - p.y * q.x;
const turn = ([p, q]: Side, r: Point) => cross(less(q, p), less(r, p));
const crosses = (s: Side, t: Side) => turn(s, t[0]) * turn(s, t[1]) < 0 && turn(t, s[0]) * turn(t, s[1]) < 0;
const reachOf = (a, b): number => (a.radius ?? 0) + (b.radius ?? 0);

/** Of a point, a circle, a polygon, a chain or a region. A chain's last vertex is a side of no length. */
function sidesOf(shape): Side[] {
  const paths: Point[][] = shape.rings ?? [shape.vertices ?? [shape.center ?? shape]];
  return paths.flatMap((path) =>
    path.map((p, at): Side => [p, path[at + 1] ?? (shape.type === 'chain' ? p : path[0])]),
  );
}

/** The least measure of a vertex of one shape and a side of the other. `way` is 1 for the vertices of `a`, else −1. */
function leastOver(a, b, measure: (vertex: Point, side: Side, way: number) => number) {
  const [ofA, ofB] = [sidesOf(a), sidesOf(b)];
  let least = Number.POSITIVE_INFINITY;
  for (const s of ofA) for (const t of ofB) least = Math.min(least, measure(s[0], t, 1), measure(t[0], s, -1));
  return least;
}

function distance(r: Point, [p, q]: Side) {
  const [span, fromStart, fromEnd] = [less(q, p), less(r, p), less(r, q)];
  if (dot(span, fromStart) <= 0) return Math.sqrt(dot(fromStart, fromStart));
  if (dot(span, fromEnd) >= 0) return Math.sqrt(dot(fromEnd, fromEnd));
  return Math.abs(cross(span, fromStart)) / Math.sqrt(dot(span, span));
}

/** The distance between the outlines, less the radii. At most 0 if they meet. */
export function outlineGap(a, b) {
  const ofB = sidesOf(b);
  if (sidesOf(a).some((s) => ofB.some((t) => crosses(s, t)))) return 0;
  return leastOver(a, b, distance) - reachOf(a, b);
}

/** Whether some vertex of `shape` is in the solid of `other`. */
export function entersSolid(shape, other) {
  if (other.type !== 'region' && other.type !== 'polygon') return false;
  const sides = sidesOf(other);
  return sidesOf(shape).some(([r]) => {
    const crossed = sides.filter(([p, q]) => p.y > r.y !== q.y > r.y && turn([p, q], r) > 0 === q.y > p.y);
    return crossed.length % 2 !== Number(other.inverted === true);
  });
}

/** When `r` comes within `reach` of the side's start, or of a point between its ends. */
function arrival(r: Point, velocity: Point, [p, q]: Side, reach: number) {
  const [span, toward] = [less(q, p), less(p, r)];
  const [speed, length] = [dot(velocity, velocity), dot(span, span)];
  const atStart = (dot(toward, velocity) - Math.sqrt(speed * reach ** 2 - cross(toward, velocity) ** 2)) / speed;
  const height = cross(span, toward);
  const atLine = (height - Math.sign(height) * reach * Math.sqrt(length)) / cross(span, velocity);
  const along = atLine * dot(span, velocity) - dot(span, toward);
  const never = Number.POSITIVE_INFINITY;
  return Math.min(atStart > 0 ? atStart : never, atLine > 0 && along >= 0 && along <= length ? atLine : never);
}

/** For shapes that are apart: when `a`, at that velocity, first meets `b`. Infinity for never. */
export function firstMeeting(a, b, velocity: Point) {
  const [reach, back] = [reachOf(a, b), { x: -velocity.x, y: -velocity.y }];
  return leastOver(a, b, (vertex, side, way) => arrival(vertex, way > 0 ? velocity : back, side, reach));
}
