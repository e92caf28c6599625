import { withIds } from '../bodies/pairs.js';
import type { Ball, CollisionEvent } from '../scene-types.js';
import { vector } from '../vector.js';
import type { Balls } from './balls.js';
import type { Clock } from './clock.js';
import type { Collision } from './collision.js';
import type { Walls } from './walls.js';

/** Counts a run's collisions, and writes their events in the caller's time. */
export class EventLog {
  count = 0;
  madeElastic = 0;
  readonly events: CollisionEvent[] = [];
  private readonly sent: readonly Ball[];
  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly clock: Clock;
  private readonly isRecording: boolean;

  constructor(sent: readonly Ball[], balls: Balls, walls: Walls, clock: Clock, isRecording: boolean) {
    this.sent = sent;
    this.balls = balls;
    this.walls = walls;
    this.clock = clock;
    this.isRecording = isRecording;
  }

  /** Adds a resolved collision, unless it is a contact that took no part of a joint collision's load. */
  add(collision: Collision): void {
    if (collision.impulse === 0 && !this.walls.isPocket(collision.b)) return;
    this.count++;
    if (collision.isMadeElastic) this.madeElastic++;
    if (this.isRecording) this.events.push(this.describe(collision));
  }

  /** The caller's time at an undamped one. Rounding can't put it before the last event. */
  callerTime(time: number): number {
    return Math.max(this.clock.callerTime(time), this.events.at(-1)?.time ?? 0);
  }

  private describe({ a, b, time, normalX, normalY, depth, impulse }: Collision): CollisionEvent {
    const { sent, balls, walls } = this;
    const isDrop = walls.isPocket(b);
    const arm = isDrop ? 0 : balls.radius(a) - depth / 2;
    const event: CollisionEvent = {
      time: this.callerTime(time),
      a,
      kind: isDrop ? 'pocket' : b < 0 ? 'wall' : 'body',
      b: b < 0 ? walls.bodyOf(~b) : b,
      point: vector(balls.xAt(a, time) + normalX * arm, balls.yAt(a, time) + normalY * arm),
      normal: { x: normalX, y: normalY },
      impulse: isDrop ? 0 : Math.max(impulse * this.clock.decay(time), Number.MIN_VALUE),
    };
    return withIds(event, sent[a], b < 0 ? walls.memberOf(~b) : sent[b]);
  }
}
