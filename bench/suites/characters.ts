// Characters beside Rapier's controller, and crowds of solid movers. Every run feeds its answers back in.
import { type Body, type Mover, sceneSlide, type Vector } from 'collision-service/solver';
import {
  BUILDS,
  type Build,
  colliderOf,
  controllerIn,
  FALL,
  HALF_HEIGHT,
  moverAt,
  TICK,
  TUNINGS,
  type Tuning,
} from '../support/controllers.js';
import { LENGTH, type Outcome, ourCourse, PROJECTION_LOSS, rapierCourse } from '../support/course.js';
import { figure, heading, processorTime, race, row, times } from '../support/measure.js';
import { many, spot, uniform, whole } from '../support/random.js';
import { RAPIER } from '../support/rapier.js';

/** In metres, with a tick in the air as a centimetre. Slowing up the ramp is Rapier's rule, and no fault. */
const faults = ({ lost, airborne, drift }: Outcome): number =>
  lost.snags + Math.abs(lost.elsewhere) + airborne / 100 + drift;

function bestOfRapier(build: Build): { tuning: Tuning; outcome: Outcome } {
  return TUNINGS.flatMap((tuning) =>
    [false, true].map((carried) => ({ tuning, outcome: rapierCourse(build, tuning, carried) })),
  ).reduce((p, q) => (faults(q.outcome) < faults(p.outcome) ? q : p));
}

const best = { box: bestOfRapier('box'), capsule: bestOfRapier('capsule') };
for (const build of BUILDS) console.log(`Rapier's best tuning for a ${build}:`, best[build].tuning);
console.log(`Projecting the velocity along the ramp would lose ${PROJECTION_LOSS.toFixed(2)} m.`);
heading(
  'on the course',
  `metres of ${LENGTH}`,
  'lost up the ramp',
  'in snags',
  'elsewhere',
  'ticks snagged',
  'ticks airborne',
  'drift at rest, mm',
);
for (const build of BUILDS)
  for (const [side, { distance, lost, snags, airborne, drift }] of Object.entries({
    ours: ourCourse(build),
    Rapier: best[build].outcome,
  })) {
    const metres = [distance, lost.ramp, lost.snags, lost.elsewhere].map((length) => length.toFixed(2));
    row(`${build}, ${side}`, ...metres, snags, airborne, figure(1000 * drift));
  }

// Twenty floors of 250 tiles, each with a step up and down in every 25.
const [TILE, COLUMNS, FLOORS, STOREY, PERIOD, BUMP] = [0.25, 250, 20, 12, 25, 5];
const LAYERS = [
  '#'.repeat(COLUMNS),
  '#'
    .repeat(BUMP)
    .padEnd(PERIOD, '.')
    .repeat(COLUMNS / PERIOD),
];
const rows = many(FLOORS * STOREY, (index) => LAYERS[index % STOREY] ?? '.'.repeat(COLUMNS));
const runners = many(200, () => ({
  x: (whole(1, 8) * PERIOD + uniform(BUMP + 2, PERIOD - 2)) * TILE,
  y: (whole(0, FLOORS - 1) * STOREY + 1) * TILE + HALF_HEIGHT,
  speed: uniform(-5, 5),
}));
const TICKS = 30;

const asTiles: Body[] = [{ type: 'tiles', x: 0, y: 0, tileWidth: TILE, tileHeight: TILE, rows, solid: '#' }];
/** One for each run of tiles in a row. */
const asRects = rows.flatMap((tiles, line) =>
  Array.from(tiles.matchAll(/#+/g), ({ 0: run, index }) => ({
    type: 'rect' as const,
    x: index * TILE,
    y: line * TILE,
    width: run.length * TILE,
    height: TILE,
  })),
);

/** Neither side may gain time by getting caught on a step. */
function checkWay(side: string, ends: { x: number }[]): void {
  const way = ends.reduce((sum, { x }, index) => sum + Math.abs(x - runners[index].x), 0);
  const full = runners.reduce((sum, { speed }) => sum + Math.abs(speed) * TICKS * TICK, 0);
  if (!(way > 0.9 * full)) throw new Error(`${side} covered ${way} m of ${full}`);
}

function ourRun(build: Build, bodies: Body[]): () => void {
  return () => {
    const states = runners.map(({ x, y, speed }) => ({ x, y, speed, fall: 0 }));
    for (let tick = 0; tick < TICKS; tick++) {
      const movers = states.map((state) => moverAt(build, state, { x: state.speed, y: state.fall - FALL }));
      sceneSlide({ bodies, movers, duration: TICK }).movers.forEach(({ displacement, velocity }, index) => {
        states[index].x += displacement.x;
        states[index].y += displacement.y;
        states[index].fall = velocity.y;
      });
    }
    checkWay('Ours', states);
  };
}

/** The characters stay out of the broad phase, so the world need not be stepped. */
function rapierRun(build: Build, tuning: Tuning): () => void {
  const world = new RAPIER.World({ x: 0, y: 0 });
  for (const { x, y, width, height } of asRects)
    world.createCollider(
      RAPIER.ColliderDesc.cuboid(width / 2, height / 2).setTranslation(x + width / 2, y + height / 2),
    );
  world.step();
  const collider = world.createCollider(colliderOf(build));
  const controller = controllerIn(world, tuning);
  const movement = { x: 0, y: 0 };
  return () => {
    const states = runners.map(({ x, y, speed }) => ({ x, y: y + tuning.offset, speed, fall: -FALL * tuning.weight }));
    for (let tick = 0; tick < TICKS; tick++)
      for (const state of states) {
        collider.setTranslation(state);
        controller.computeColliderMovement(collider, { x: state.speed * TICK, y: state.fall * TICK });
        controller.computedMovement(movement);
        state.x += movement.x;
        state.y += movement.y;
        state.fall = controller.computedGrounded() ? -FALL * tuning.weight : state.fall - FALL;
      }
    checkWay('Rapier', states);
  };
}

heading(
  '200 characters in a tile level',
  'ms a tick, as tiles',
  'as merged rects',
  'Rapier, ms',
  "our faster time ÷ Rapier's",
);
for (const build of BUILDS) {
  const { tiles, rects, rapier } = race(
    { tiles: ourRun(build, asTiles), rects: ourRun(build, asRects), rapier: rapierRun(build, best[build].tuning) },
    9,
    processorTime,
  );
  row(build, ...[tiles, rects, rapier].map((ms) => figure(ms / TICKS)), times(Math.min(tiles, rects) / rapier));
}

/** Discs and boxes that cover two fifths of a room, each changing its course every two seconds. */
class Crowd {
  stuck = 0;
  private readonly side: number;
  private readonly people: { at: Vector; velocity: Vector }[];
  private ticks = 0;

  constructor(count: number) {
    const columns = Math.ceil(Math.sqrt(count));
    this.side = 1.4 * columns;
    this.people = many(count, (index) => ({
      at: { x: 1.4 * ((index % columns) + 0.5), y: 1.4 * (Math.floor(index / columns) + 0.5) },
      velocity: { x: 0, y: 0 },
    }));
  }

  run(ticks: number): void {
    const { side, people } = this;
    const room = {
      type: 'chain' as const,
      vertices: [
        [0, 0],
        [side, 0],
        [side, side],
        [0, side],
        [0, 0],
      ].map(([x, y]) => ({ x, y })),
    };
    for (const end = this.ticks + ticks; this.ticks < end; this.ticks++) {
      if (this.ticks % 120 === 0) for (const person of people) person.velocity = spot(4);
      const movers = people.map(
        ({ at, velocity }, index): Mover =>
          index % 2 === 0
            ? { type: 'circle', center: at, radius: 0.5, velocity }
            : { type: 'rect', x: at.x - 0.45, y: at.y - 0.45, width: 0.9, height: 0.9, velocity },
      );
      sceneSlide({ bodies: [room], movers, duration: TICK, solidMovers: true }).movers.forEach((slide, index) => {
        const { at } = people[index];
        at.x = Math.fround(at.x + slide.displacement.x);
        at.y = Math.fround(at.y + slide.displacement.y);
        if (slide.stuck) this.stuck++;
      });
    }
  }
}

const [long, small, large] = [new Crowd(200), new Crowd(200), new Crowd(2000)];
long.run(3000);
for (const crowd of [small, large]) crowd.run(60);
const { few, tenfold } = race({ few: () => small.run(5), tenfold: () => large.run(5) }, 9, processorTime);
heading('solid movers', 'stuck in 3,000 ticks', 'ms a tick', '2,000 take');
row(200, long.stuck, figure(few / 5), times(tenfold / few));
