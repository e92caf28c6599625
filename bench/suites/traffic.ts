// The same traffic on a road along x and on a slanted one, where the cars' sides are parallel but for rounding.
import { type Body, sceneSweep, type Vector } from 'collision-service/solver';
import { figure, heading, race, row, times } from '../support/measure.js';
import { many, uniform } from '../support/random.js';

// Metres and seconds.
const CARS = 5000;
const LANES = 6;
const LANE_WIDTH = 3.5;
const SPACING = 25;

const cars = many(CARS, (index) => ({
  lane: index % LANES,
  along: Math.floor(index / LANES) * SPACING + uniform(-8, 8),
  length: uniform(4, 5),
  width: uniform(1.7, 2),
  speed: uniform(20, 35),
}));

function road(degrees: number): Body[] {
  const angle = (degrees * Math.PI) / 180;
  const turned = (along: number, across: number): Vector => ({
    x: along * Math.cos(angle) - across * Math.sin(angle),
    y: along * Math.sin(angle) + across * Math.cos(angle),
  });
  return many(CARS, (index) => {
    const { lane, along, length, width, speed } = cars[index];
    const oncoming = lane >= LANES / 2;
    return {
      type: 'rect',
      center: turned(along, lane * LANE_WIDTH),
      width: length,
      height: width,
      angle: oncoming ? angle + Math.PI : angle,
      velocity: turned(oncoming ? -speed : speed, 0),
    };
  });
}

const [level, slanted] = [road(0), road(37)];
heading('5,000 cars in six lanes', 'pairs', 'ms along x', 'ms at 37°', 'ratio');
for (const maxTime of [1, 3, 10]) {
  const pairsOn = (bodies: Body[]): number => sceneSweep({ bodies, maxTime }).pairs.length;
  const pairs = pairsOn(level);
  if (pairs !== pairsOn(slanted)) throw new Error('The roads disagree on the pairs');
  const ms = race({ level: () => pairsOn(level), slanted: () => pairsOn(slanted) }, 9);
  row(`${maxTime} s ahead`, figure(pairs), figure(ms.level), figure(ms.slanted), times(ms.slanted / ms.level));
}
