// Whole plans, beside sampling their poses. Times are processor time.
import { type PathsRequest, scenePaths } from 'collision-service/solver';
import { Polygon, System } from 'detect-collisions';
import { figure, heading, processorTime, race, row, times } from '../support/measure.js';
import { circlingPost, fleet, parking, ROBOT, type Robot, rollingWheel, turningTogether } from '../support/plans.js';

const POSES_A_LEG = 20;
/** With this much room in its box, a body is seldom moved in the tree, which beats loading a tree for each pose. */
const PADDING = 3;
const RADIANS = 100;

/** The times at which each pair is seen to collide. Bodies are built once, and each pair is tested once a pose. */
function bySampling(robots: Robot[]): Map<number, number[]> {
  const [x, y] = [ROBOT.width / 2, ROBOT.height / 2];
  const corners = [
    { x: -x, y: -y },
    { x, y: -y },
    { x, y },
    { x: -x, y },
  ];
  const system = new System<Polygon>();
  const bodies = robots.map((_, userData) => new Polygon({ x: 0, y: 0 }, corners, { userData, padding: PADDING }));
  const seen = new Map<number, number[]>();
  const legs = robots[0].path.length - 1;
  for (let pose = 0; pose <= legs * POSES_A_LEG; pose++) {
    const time = pose / POSES_A_LEG;
    const leg = Math.min(Math.floor(time), legs - 1);
    const share = time - leg;
    bodies.forEach((body, index) => {
      const from = robots[index].path[leg];
      const to = robots[index].path[leg + 1];
      body.setPosition(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share, false);
      body.setAngle(from.angle + (to.angle - from.angle) * share, false);
      system.insert(body);
    });
    for (const a of system.all()) {
      for (const b of system.search(a.bbox)) {
        if (b.userData <= a.userData || !system.checkCollision(a, b)) continue;
        const pair = a.userData * robots.length + b.userData;
        if (!seen.get(pair)?.push(time)) seen.set(pair, [time]);
      }
    }
  }
  return seen;
}

const bodies = fleet(1000, 100);
const { conflicts } = scenePaths({ bodies });
let seen = new Map<number, number[]>();
const { ours, sampling } = race(
  { ours: () => scenePaths({ bodies }), sampling: () => (seen = bySampling(bodies)) },
  3,
  processorTime,
);
const hits = conflicts.map(
  ({ a, b, time, exitTime }) =>
    seen.get(a * bodies.length + b)?.filter((at) => at >= time && at <= exitTime).length ?? 0,
);
const unexplained = [...seen.values()].flat().length - hits.reduce((sum, count) => sum + count, 0);
heading('plan', 'conflicts', 'ms', 'sampling takes', 'conflicts that it misses', 'its hits outside our conflicts');
row(
  '1,000 robots, 100 waypoints each',
  conflicts.length.toLocaleString('en-US'),
  figure(ours),
  times(sampling / ours),
  hits.filter((count) => count === 0).length,
  unexplained,
);

heading('growth from that plan', 'time');
for (const [name, robots, waypoints] of [
  ['10 × the robots, at the same density', 10_000, 100],
  ['10 × the waypoints', 1000, 1000],
] as const) {
  const more = fleet(robots, waypoints);
  const { small, large } = race(
    { small: () => scenePaths({ bodies }), large: () => scenePaths({ bodies: more }) },
    3,
    processorTime,
  );
  row(name, times(large / small));
}

function cells(request: PathsRequest, per: number): [number, string] {
  const { ms } = race({ ms: () => scenePaths(request) }, 9, processorTime);
  return [scenePaths(request).conflicts.length, figure(ms / per)];
}

heading('while turning', 'conflicts', 'ms a radian');
for (const [name, gap, margin] of [
  ['just at the margin', 0.25, 0.25],
  ['1e-5 under the margin', 0.24999, 0.25],
  ['overlapping by 1e-5, with no margin', -1e-5, 0],
] as const) {
  row(`two boxes together, ${name}`, ...cells(turningTogether(gap, margin, RADIANS), RADIANS));
  row(`a box round a post, ${name}`, ...cells(circlingPost(gap, margin, RADIANS), RADIANS));
}
row('a wheel of 64 sides, 1e-5 into the floor at its shallowest', ...cells(rollingWheel(64, 1e-5, RADIANS), RADIANS));

heading('parking', 'conflicts', 'ms');
row('400 poses among 20 concave obstacles', ...cells(parking(400), 1));
