import { describeValue, refuse } from '../errors.js';
import { MAX_BITS, MAX_ID_LENGTH, MIN_BITS } from '../limits.js';
import { type Bodies, boxedBodies } from '../scene/bodies.js';
import type { Body, Member } from '../scene/types.js';
import { BOX_SLACK } from '../spatial/slack.js';
import type { AnyShape, Maybe } from '../types.js';
import { checkDirection, checkVelocity, checkWhole, readEach } from './fields.js';
import { OutlineTally } from './outline.js';
import { readFigure } from './shape.js';
export interface BodyOptions {
  /** Widens every box all round. */
  growth?: number;
  /** Does so in proportion to the body's coordinates. */
  slack?: number;
  /** Shared by the lists of one request. */
  tally?: OutlineTally;
  /** What to send instead of a concave polygon, where a region will not do. */
  concaveAdvice?: (body: Body<AnyShape>) => string;
}

export function readBodies(sent: readonly Body<AnyShape>[], field: string, options: BodyOptions = {}): Bodies {
  const { growth = 0, slack = BOX_SLACK, tally = new OutlineTally() } = options;
  const figures = readEach(sent, field, (body) => {
    const figure = readFigure(body, '', tally, options.concaveAdvice?.(body));
    checkVelocity(body, '');
    checkMember(body);
    if (body.oneWay != null) checkDirection(body.oneWay, '', 'oneWay');
    return figure;
  });
  return boxedBodies(sent, figures, growth, slack);
}

export function checkMember({ id, category, mask, group }: Member): void {
  if (id != null && !Number.isSafeInteger(id) && !isShortText(id)) {
    refuse('/id', `must be a string of up to ${MAX_ID_LENGTH} characters or a safe integer, got ${describeValue(id)}`);
  }
  if (category != null) checkBits(category, 'category');
  if (mask != null) checkBits(mask, 'mask');
  if (group != null) checkGroup(group);
}

export function checkGroup(group: number): number {
  return checkWhole(group, MIN_BITS, -MIN_BITS - 1, '', 'group');
}

function isShortText(id: unknown): boolean {
  return typeof id === 'string' && (id.length <= MAX_ID_LENGTH || [...id].length <= MAX_ID_LENGTH);
}

export function checkBits(bits: number, field: string): number {
  return checkWhole(bits, MIN_BITS, MAX_BITS, '', field) | 0;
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

export function checkStill(bodies: readonly Body<AnyShape>[], field: string, advice: string): void {
  const index = bodies.findIndex(({ velocity }) => velocity != null && (velocity.x !== 0 || velocity.y !== 0));
  if (index >= 0) refuse(`/${field}/${index}/velocity`, `must be zero or left out: ${advice}`);
}
