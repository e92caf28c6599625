import { describeValue, QueryError, refuse } from '../errors.js';
import { MAX_BITS, MAX_ID_LENGTH, MAX_RESULTS, MIN_BITS } from '../limits.js';
import { checkDirection, checkVelocity, checkWhole, readEach } from '../read/fields.js';
import { hullOf, type Solid, toSolid } from '../shapes/solid.js';
import { type Boxes, emptyBoxes } from '../spatial/boxes.js';
import type { Maybe } from '../types.js';
import type { Body, Id, Member } from './types.js';

/** A checked list of bodies. */
export interface Bodies {
  sent: readonly Body[];
  solids: Solid[];
  /** Each holds its body whatever the rounding. */
  boxes: Boxes;
}

/** 18u: over twice what a coordinate can lose on its way into a box. */
export const BOX_SLACK = 2e-15;
/** Covers subnormal numbers, whose rounding is absolute. */
export const LEAST_SLACK = 1e-322;

/** `growth` widens every box all round, and `slack` does so in proportion to the body's coordinates. */
export function readBodies(
  sent: readonly Body[],
  field: string,
  growth: number = 0,
  slack: number = BOX_SLACK,
): Bodies {
  const solids = readEach(sent, field, (body) => {
    const solid = toSolid(body, '');
    checkVelocity(body, '');
    checkMember(body);
    if (body.oneWay != null) checkDirection(body.oneWay, '', 'oneWay');
    return solid;
  });
  const boxes = emptyBoxes(sent.length);
  for (let index = 0; index < sent.length; index++) {
    writeBounds(solids[index], growth, slack, boxes.bounds, 4 * index);
    boxes.categories[index] = sent[index].category ?? 1;
    boxes.masks[index] = sent[index].mask ?? -1;
  }
  return { sent, solids, boxes };
}

export function writeBounds(solid: Solid, growth: number, slack: number, bounds: Float64Array, at: number): void {
  let minX: number;
  let minY: number;
  let maxX: number;
  let maxY: number;
  let radius = 0;
  if (solid.circle) {
    minX = maxX = solid.circle.center.x;
    minY = maxY = solid.circle.center.y;
    radius = solid.circle.radius;
  } else if (solid.box) {
    ({ minX, minY, maxX, maxY } = solid.box);
  } else {
    const hull = hullOf(solid);
    radius = hull.radius;
    minX = hull.x(0);
    maxX = hull.x(hull.top);
    minY = maxY = hull.y(0);
    for (let corner = 1; corner < hull.count; corner++) {
      minY = Math.min(minY, hull.y(corner));
      maxY = Math.max(maxY, hull.y(corner));
    }
  }
  const size = Math.abs(minX) + Math.abs(maxX) + Math.abs(minY) + Math.abs(maxY) + radius + Math.abs(growth);
  const pad = radius + growth + size * slack + LEAST_SLACK;
  bounds[at] = minX - pad;
  bounds[at + 1] = minY - pad;
  bounds[at + 2] = maxX + pad;
  bounds[at + 3] = maxY + pad;
}

export function checkMember({ id, category, mask }: Member): void {
  if (id != null && !Number.isSafeInteger(id) && !isShortText(id)) {
    refuse('/id', `must be a string of up to ${MAX_ID_LENGTH} characters or a safe integer, got ${describeValue(id)}`);
  }
  if (category != null) checkBits(category, 'category');
  if (mask != null) checkBits(mask, 'mask');
}

function isShortText(id: unknown): boolean {
  return typeof id === 'string' && (id.length <= MAX_ID_LENGTH || [...id].length <= MAX_ID_LENGTH);
}

export function checkBits(bits: number, field: string): number {
  return checkWhole(bits, MIN_BITS, MAX_BITS, '', field) | 0;
}

/** The id to send back, if there is one. */
export function idOf({ id }: Member): Id | undefined {
  return id === 0 ? 0 : (id ?? undefined);
}

/** Adds the body's `id` where it has one. */
export function named(member: Member): { id: Id } | undefined {
  const id = idOf(member);
  return id === undefined ? undefined : { id };
}

const NONE: ReadonlySet<number> = new Set();

export function readIgnored(ignore: Maybe<readonly number[]>, bodyCount: number): ReadonlySet<number> {
  if (ignore == null) return NONE;
  readEach(ignore, 'ignore', (index) => {
    if (!Number.isInteger(index) || index < 0 || index >= bodyCount) {
      refuse('', `must be the index of one of the ${bodyCount} bodies, got ${describeValue(index)}`);
    }
  });
  return new Set(ignore);
}

export function checkStill(bodies: readonly Body[], field: string, advice: string): void {
  const index = bodies.findIndex(({ velocity }) => velocity != null && (velocity.x !== 0 || velocity.y !== 0));
  if (index >= 0) refuse(`/${field}/${index}/velocity`, `must be zero or left out: ${advice}`);
}

export function checkResultCount(count: number, what: 'pairs' | 'hits' | 'contacts'): void {
  if (count > MAX_RESULTS) {
    throw new QueryError(
      'limit_exceeded',
      '',
      `has an answer over the limit of ${MAX_RESULTS} ${what}: ask for less at once`,
    );
  }
}
