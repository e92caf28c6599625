// Checks a plan by sampling its poses, as one would write it for speed. Once a leg, a uniform grid finds the robots
// that are near each other, and those pairs are tested by separating axes at each pose.
import { LONGEST_LEG, ROBOT, type Robot } from './plans.js';

const [HALF_WIDTH, HALF_HEIGHT] = [ROBOT.width / 2, ROBOT.height / 2];
/** Robots whose centres are farther apart than this cannot meet. */
const REACH = Math.hypot(ROBOT.width, ROBOT.height);
/** Nor can they meet within a leg, if the middles of their legs are farther apart than this. */
const CELL = REACH + LONGEST_LEG;
const NONE = -1;

/** Whether two robots meet, with the second at (dx, dy) from the first. */
function meet(dx: number, dy: number, angleA: number, angleB: number): boolean {
  const cosA = Math.cos(angleA);
  const sinA = Math.sin(angleA);
  const cosB = Math.cos(angleB);
  const sinB = Math.sin(angleB);
  const cos = Math.abs(cosA * cosB + sinA * sinB);
  const sin = Math.abs(cosA * sinB - sinA * cosB);
  const along = HALF_WIDTH * (1 + cos) + HALF_HEIGHT * sin;
  const across = HALF_HEIGHT * (1 + cos) + HALF_WIDTH * sin;
  return (
    Math.abs(dx * cosA + dy * sinA) <= along &&
    Math.abs(dy * cosA - dx * sinA) <= across &&
    Math.abs(dx * cosB + dy * sinB) <= along &&
    Math.abs(dy * cosB - dx * sinB) <= across
  );
}

/** The times at which each pair of a `fleet` is seen to collide, under `a * robots.length + b` with a < b. */
export function bySampling(robots: Robot[], posesALeg: number): Map<number, number[]> {
  const count = robots.length;
  let side = 0;
  for (const { path } of robots) for (const { x, y } of path) side = Math.max(side, x, y);
  // A border of empty cells spares the bounds checks.
  const columns = Math.floor(side / CELL) + 3;
  const first = new Int32Array(columns * columns);
  const next = new Int32Array(count);
  const [xs, ys] = [new Float64Array(count), new Float64Array(count)];
  const legs = robots[0].path.length - 1;
  const seen = new Map<number, number[]>();

  const samplePair = (a: number, b: number, leg: number): void => {
    const fromA = robots[a].path[leg];
    const toA = robots[a].path[leg + 1];
    const fromB = robots[b].path[leg];
    const toB = robots[b].path[leg + 1];
    const startX = fromB.x - fromA.x;
    const startY = fromB.y - fromA.y;
    const moveX = toB.x - toA.x - startX;
    const moveY = toB.y - toA.y - startY;
    const poses = leg === legs - 1 ? posesALeg + 1 : posesALeg;
    for (let pose = 0; pose < poses; pose++) {
      const share = pose / posesALeg;
      const dx = startX + moveX * share;
      const dy = startY + moveY * share;
      if (dx * dx + dy * dy > REACH * REACH) continue;
      const angleA = fromA.angle + (toA.angle - fromA.angle) * share;
      const angleB = fromB.angle + (toB.angle - fromB.angle) * share;
      if (!meet(dx, dy, angleA, angleB)) continue;
      if (!seen.get(a * count + b)?.push(leg + share)) seen.set(a * count + b, [leg + share]);
    }
  };

  for (let leg = 0; leg < legs; leg++) {
    first.fill(NONE);
    for (let b = 0; b < count; b++) {
      const { path } = robots[b];
      xs[b] = (path[leg].x + path[leg + 1].x) / 2;
      ys[b] = (path[leg].y + path[leg + 1].y) / 2;
      const home = (Math.floor(ys[b] / CELL) + 1) * columns + Math.floor(xs[b] / CELL) + 1;
      for (let middle = home - columns; middle <= home + columns; middle += columns)
        for (let cell = middle - 1; cell <= middle + 1; cell++)
          for (let a = first[cell]; a !== NONE; a = next[a])
            if ((xs[b] - xs[a]) ** 2 + (ys[b] - ys[a]) ** 2 <= CELL * CELL) samplePair(a, b, leg);
      next[b] = first[home];
      first[home] = b;
    }
  }
  return seen;
}
