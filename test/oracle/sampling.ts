// Shapes and plans at one moment, the slow way: in world coordinates, by every side's axis and every corner's distance.

const minus = (p, q) => ({ x: p.x - q.x, y: p.y - q.y });
const cross = (p, q) => p.x * q.y - p.y * q.x;
const ORIGIN = { x: 0, y: 0 };
const links = (points, closes) =>
  points.slice(0, closes ? undefined : -1).map((p, k) => [p, points[(k + 1) % points.length]]);

function placed({ x, y }, { angle, ...to }) {
  return { x: to.x + x * Math.cos(angle) - y * Math.sin(angle), y: to.y + x * Math.sin(angle) + y * Math.cos(angle) };
}

function cornersOf(shape) {
  if (shape.vertices) return shape.vertices;
  if (shape.from) return [shape.from, shape.to];
  if (shape.type !== 'rect') return [shape.center ?? shape];
  const { width, height, angle = 0, center = { x: shape.x + width / 2, y: shape.y + height / 2 } } = shape;
  return [-1, 1].flatMap((i) =>
    [-i, i].map((j) => placed({ x: (i * width) / 2, y: (j * height) / 2 }, { ...center, angle })),
  );
}

/** A shape as convex `parts`, each a list of corners, all grown by `radius`. */
export function figureOf(shape, pose = { x: 0, y: 0, angle: 0 }) {
  const place = (points) => points.map((point) => placed(point, pose));
  const parts =
    shape.type === 'region'
      ? shape.rings.flatMap((ring) => links(place(ring), true))
      : shape.type === 'chain'
        ? links(place(shape.vertices), false)
        : [place(cornersOf(shape))];
  return { parts, radius: shape.radius ?? 0, isRegion: shape.type === 'region', inverted: shape.inverted === true };
}

function distanceToLink([p, q]) {
  const { x, y } = minus(q, p);
  const share = Math.min(Math.max(-(p.x * x + p.y * y) / (x * x + y * y) || 0, 0), 1);
  return Math.hypot(p.x + x * share, p.y + y * share);
}

function signedDistance(first, second) {
  const gaps = [...links(first, true), ...links(second, true)].flatMap(([p, q]) => {
    const length = Math.hypot(q.x - p.x, q.y - p.y);
    const [x, y] = [(q.x - p.x) / length, (q.y - p.y) / length];
    return (
      length === 0
        ? []
        : [
            { x, y },
            { x: -y, y: x },
          ]
    ).map((axis) => {
      const [one, other] = [first, second].map((corners) => corners.map((corner) => cross(axis, corner)));
      return Math.max(Math.min(...one) - Math.max(...other), Math.min(...other) - Math.max(...one));
    });
  });
  if (gaps.length > 0 && Math.max(...gaps) < 0) return Math.max(...gaps);
  const toSides = (points, corners) =>
    points.flatMap((point) => links(corners, true).map(([p, q]) => distanceToLink([minus(p, point), minus(q, point)])));
  return Math.min(...toSides(first, second), ...toSides(second, first));
}

function buries({ isRegion, inverted, parts }, other) {
  if (!isRegion || other.parts.length > 1) return false;
  const [corners] = other.parts;
  const { x, y } = corners.reduce(
    (sum, p) => ({ x: sum.x + p.x / corners.length, y: sum.y + p.y / corners.length }),
    ORIGIN,
  );
  const crossed = parts.filter(([p, q]) => p.y > y !== q.y > y && x < p.x + ((y - p.y) * (q.x - p.x)) / (q.y - p.y));
  return (crossed.length % 2 === 1) !== inverted;
}

export function separationOf(a, b) {
  if (buries(a, b) || buries(b, a)) return -Infinity;
  return Math.min(...a.parts.flatMap((p) => b.parts.map((q) => signedDistance(p, q)))) - a.radius - b.radius;
}

function poseAt(path, time) {
  let angle = 0;
  const poses = path.map((waypoint) => {
    angle = waypoint.angle ?? angle;
    return { ...waypoint, angle };
  });
  const next = poses.findIndex((pose) => pose.time > time);
  if (next <= 0) return poses.at(next);
  const [p, q] = [poses[next - 1], poses[next]];
  const share = (time - p.time) / (q.time - p.time);
  const shorter = Math.atan2(Math.sin(q.angle - p.angle), Math.cos(q.angle - p.angle));
  const isHalf = Math.abs(shorter) > Math.PI - 1e-4 && Math.sign(shorter) !== Math.sign(q.angle - p.angle);
  const turn = isHalf ? shorter - Math.sign(shorter) * 2 * Math.PI : shorter;
  return { x: p.x + (q.x - p.x) * share, y: p.y + (q.y - p.y) * share, angle: p.angle + turn * share };
}

export const bodyAt = (body, time) => figureOf(body, body.path && poseAt(body.path, time));

/** The farthest that a shape reaches from the origin. */
export function reachOf(shape) {
  return Math.max(...cornersOf(shape).map(({ x, y }) => Math.hypot(x, y))) + (shape.radius ?? 0);
}
