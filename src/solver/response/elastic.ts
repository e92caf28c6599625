import { scratchDifference } from '../convex/difference.js';
import { sweepCirclePair } from '../sweep/circle-circle.js';
import type { BouncedBody, ElasticBody, ElasticRequest, ElasticResponse, Maybe, Vector } from '../types.js';
import { vector } from '../vector.js';
import { type Impact, impactAlong } from './impact.js';
import { readElastic } from './read-elastic.js';
import { kineticEnergy, rebound } from './rebound.js';

/** The velocities of two bodies after they collide. */
export function responseElastic(request: ElasticRequest): ElasticResponse {
  const query = readElastic(request);
  const { va, vb, massA, massB, line, discs } = query;
  const { a, b } = request;
  const impact: (Impact & { centerA?: Vector; centerB?: Vector }) | null = discs
    ? sweepCirclePair(discs, scratchDifference()).contact
    : impactAlong(line.from, line.to, va, vb, scratchDifference());

  const from = impact?.centerA ?? line.from;
  const to = impact?.centerB ?? line.to;
  const { afterA, afterB, impulse } = rebound(query, impact, from, to, scratchDifference());
  return {
    status: impact === null ? 'miss' : impact.blocking ? 'bounced' : 'separating',
    time: impact === null ? null : impact.time,
    normal: impact === null ? null : impact.normal,
    impulse,
    a: sendBack(a, impact?.centerA ?? a.center, afterA),
    b: sendBack(b, impact?.centerB ?? b.center, afterB),
    kineticEnergy: {
      before: kineticEnergy(massA, va) + kineticEnergy(massB, vb),
      after: kineticEnergy(massA, afterA) + kineticEnergy(massB, afterB),
    },
  };
}

function sendBack(sent: ElasticBody, center: Maybe<Vector>, velocity: Vector): BouncedBody {
  const copy = vector(velocity.x, velocity.y);
  const body: BouncedBody =
    center == null ? { velocity: copy } : { center: vector(center.x, center.y), velocity: copy };
  if (sent.radius != null) body.radius = sent.radius + 0;
  if (sent.mass != null) body.mass = sent.mass + 0;
  if (sent.fixed != null) body.fixed = sent.fixed;
  if (sent.type != null) body.type = sent.type;
  return body;
}
