// Whole plans, beside sampling their poses. Times are processor time.
import { type PathsRequest, scenePaths } from 'collision-service/solver';
import { figure, heading, processorTime, race, row, times } from '../support/measure.js';
import { circlingPost, fleet, parking, rollingWheel, turningTogether } from '../support/plans.js';
import { bySampling } from '../support/sampler.js';

const RADIANS = 100;

const bodies = fleet(1000, 100);
const { conflicts } = scenePaths({ bodies });
console.log(`1,000 robots with 100 waypoints each have ${conflicts.length.toLocaleString('en-US')} conflicts.`);
heading('poses a leg', 'our ms', '÷ sampling', 'conflicts that it misses', 'its hits outside our conflicts');
for (const poses of [20, 100, 500]) {
  let seen = new Map<number, number[]>();
  const { ours, sampling } = race(
    { ours: () => scenePaths({ bodies }), sampling: () => (seen = bySampling(bodies, poses)) },
    5,
    processorTime,
  );
  const hits = conflicts.map(
    ({ a, b, time, exitTime }) =>
      seen.get(a * bodies.length + b)?.filter((at) => at >= time && at <= exitTime).length ?? 0,
  );
  const unexplained = [...seen.values()].flat().length - hits.reduce((sum, count) => sum + count, 0);
  row(poses, figure(ours), times(ours / sampling), hits.filter((count) => count === 0).length, unexplained);
}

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
