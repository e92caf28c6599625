// Every label's values come from a fixed list, never from a caller's text.
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { ProblemCode } from '../api/problem.js';
import type { Admission, BudgetName } from '../workers/admission.js';
import type { MapEvent } from '../workers/map-cache.js';
import type { Loss, Pool } from '../workers/pool.js';
import { measureLag } from './event-loop.js';

/** The route of a request that has none. */
export const UNMATCHED = 'unmatched';

const LATENCY_BUCKETS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30];

/** The budget that was full, or too long a wait for a worker. */
type Refusal = BudgetName | 'queueTimeout';

const REFUSALS: Record<Refusal, string> = {
  singleCalls: 'single_calls',
  smallBulk: 'small_bulk',
  largeBodies: 'large_bodies',
  largeAnswers: 'large_answers',
  queueTimeout: 'queue_timeout',
};

export class Metrics {
  readonly registry: Registry = new Registry();
  private readonly requests: Counter = this.counter('requests', 'Requests ended.', 'route', 'status');
  private readonly errors: Counter = this.counter('errors', 'Requests ended by a problem.', 'route', 'code');
  private readonly refusals: Counter = this.counter('refusals', 'Requests shed with a 503.', 'reason');
  private readonly lostJobs: Counter = this.counter('lost_jobs', 'Jobs that were stopped or failed.', 'cause');
  private readonly slowTrials: Counter = this.counter('slow_trials', 'Trials that a call outlasted.', 'thread');
  private readonly mapEvents: Record<MapEvent, Counter> = {
    hits: this.counter('map_hits', 'Calls by the id of a map that was held.'),
    misses: this.counter('map_misses', 'Calls by the id of a map that was not held.'),
    evictions: this.counter('map_evictions', 'Maps dropped to make room.'),
    restores: this.counter('map_restores', 'Held maps that a further worker had to prepare.'),
  };
  private readonly latency: Histogram = new Histogram({
    name: 'collision_request_duration_seconds',
    help: "From a request's headers to its answer's last byte.",
    labelNames: ['route'],
    buckets: LATENCY_BUCKETS,
    registers: [this.registry],
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
    measureLag(this.registry);
    // A series that starts at zero shows its first rise.
    for (const reason of Object.values(REFUSALS)) this.refusals.inc({ reason }, 0);
    for (const cause of ['deadline', 'caller_left', 'failed'] satisfies Loss[]) this.lostJobs.inc({ cause }, 0);
    for (const thread of ['main', 'worker']) this.slowTrials.inc({ thread }, 0);
  }

  /** Starts at zero the series that tell of a bug. */
  expectRoute(route: string): void {
    this.requests.inc({ route, status: 500 }, 0);
    this.errors.inc({ route, code: 'internal_error' satisfies ProblemCode }, 0);
  }

  watchPool(pool: Pool): void {
    this.gauge('queue_depth', 'Jobs waiting for a worker.', [], (gauge) => gauge.set(pool.queued));
    this.gauge('workers_busy', 'Workers that have work.', [], (gauge) => gauge.set(pool.busy));
    this.gauge('maps', 'Maps held.', [], (gauge) => gauge.set(pool.maps.size));
    this.gauge('map_bytes', 'The most memory that the held maps take, in all threads.', [], (gauge) =>
      gauge.set(pool.maps.bytes),
    );
  }

  watchAdmission(admission: Admission): void {
    this.gauge('held_bytes', 'Bytes of bodies and answers in flight.', ['budget'], (gauge) => {
      for (const [name, bytes] of Object.entries(admission.held))
        gauge.set({ budget: REFUSALS[name as BudgetName] }, bytes);
    });
  }

  countRequest(route: string, status: number, code: ProblemCode | undefined, ms: number): void {
    this.requests.inc({ route, status });
    this.latency.observe({ route }, ms / 1000);
    if (code !== undefined) this.errors.inc({ route, code });
  }

  countRefusal(refusal: Refusal): void {
    this.refusals.inc({ reason: REFUSALS[refusal] });
  }

  countLoss(cause: Loss): void {
    this.lostJobs.inc({ cause });
  }

  countSlowTrial(thread: 'main' | 'worker'): void {
    this.slowTrials.inc({ thread });
  }

  countMapEvent(event: MapEvent): void {
    this.mapEvents[event].inc();
  }

  private counter(name: string, help: string, ...labelNames: string[]): Counter {
    return new Counter({ name: `collision_${name}_total`, help, labelNames, registers: [this.registry] });
  }

  private gauge(name: string, help: string, labelNames: string[], read: (gauge: Gauge) => void): void {
    const gauge: Gauge = new Gauge({
      name: `collision_${name}`,
      help,
      labelNames,
      registers: [this.registry],
      collect: () => read(gauge),
    });
  }
}
