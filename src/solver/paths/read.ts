import type { Bodies } from '../bodies/bodies.js';
import { ListReader } from '../bodies/list-reader.js';
import type { Pairing } from '../bodies/pairs.js';
import { describeValue, QueryError, refuse } from '../errors.js';
import { MAX_WAYPOINTS } from '../limits.js';
import { withinHalfTurn } from '../numeric/angle.js';
import { errorOf } from '../numeric/bounds.js';
import { SEND_A_REGION } from '../read/convexity.js';
import { checkAngle, checkList, checkNumber, checkSize, readEach } from '../read/fields.js';
import { checkKnownFields } from '../read/known-fields.js';
import type { PathBody, PathsRequest, Waypoint } from '../scene-types.js';
import type { Geometry } from '../shapes/geometry.js';
import { leastWidthOf } from '../shapes/hull.js';
import { NEAR_HALF_TURN, SAME_POSE } from '../tolerances.js';
import type { Moving } from '../types.js';
import { taxicab, ZERO } from '../vector.js';
import { type Keyframe, Track } from './track.js';

const FIELDS = ['bodies', 'against', 'mutual', 'margin', 'tolerance', 'space', 'map'] as const;
const WAYPOINT_FIELDS = ['time', 'x', 'y', 'angle'] as const;

/** One of a request's lists of bodies, with their paths. `field` names the list in errors. */
export interface PlanList {
  field: string;
  bodies: Bodies;
  /** The track of each body that is not from a map. Undefined for a body with no path. */
  tracks: (Track | undefined)[];
}

export function trackOf({ bodies, tracks }: PlanList, body: number): Track | undefined {
  return body < bodies.first ? undefined : tracks[body - bodies.first];
}

/** One pairing of a request's lists, with their tracks. */
export interface Plan {
  pairing: Pairing;
  first: PlanList;
  /** May be the same object as `first`. */
  second: PlanList;
  margin: number;
  tolerance: number | undefined;
  /** The times of the earliest and the latest waypoint in the whole request. */
  start: number;
  end: number;
}

export function readPlans(request: PathsRequest): Plan[] {
  checkKnownFields(request, FIELDS, '');
  const margin = checkSize(request.margin ?? 0, '', 'margin');
  const tolerance = request.tolerance == null ? undefined : checkSize(request.tolerance, '', 'tolerance');
  let [start, end, waypoints] = [Number.MAX_VALUE, -Number.MAX_VALUE, 0];

  const readList = (bodies: Bodies, field: string): PlanList => {
    const tracks = readEach(bodies.members as readonly PathBody[], field, (body, index) => {
      if ((body as Moving<PathBody>).velocity != null) refuse('/velocity', NO_VELOCITY_HERE);
      const [arrives, leaves] = [isAbsent(body, 'before'), isAbsent(body, 'after')];
      if (body.path == null) return undefined;
      waypoints += checkList(body.path, 'path').length;
      if (waypoints > MAX_WAYPOINTS)
        throw new QueryError(
          'limit_exceeded',
          '/path',
          `is over the limit of ${MAX_WAYPOINTS} waypoints a request: send less at once`,
        );
      if (body.type === 'geojson') refuseConcave();
      const track = readTrack(bodies.geometries[index], body.path, arrives, leaves);
      start = Math.min(start, track.poses[0].time);
      end = Math.max(end, track.poses[track.poses.length - 1].time);
      return track;
    });
    return { field, bodies, tracks };
  };
  const question = { takesEarth: false, doubt: "a body's size could be degrees or metres" };
  const { pairings } = new ListReader(request, { concaveAdvice }).readPairings(request, question, true);
  const first = readList(pairings[0].first, 'bodies');
  const seconds = pairings.map(({ second }) => (second === first.bodies ? first : readList(second, 'against')));
  return pairings.map((pairing, index) => ({ pairing, first, second: seconds[index], margin, tolerance, start, end }));
}

function concaveAdvice(body: PathBody): string {
  return body?.path == null
    ? SEND_A_REGION
    : 'A body with a path must be convex: send its convex parts, in one "group"';
}

export const NO_VELOCITY_HERE = 'is not taken here: a body moves by its "path", or else stands still';

function isAbsent(body: PathBody, field: 'before' | 'after'): boolean {
  const word = body[field] ?? 'stay';
  if (word !== 'stay' && word !== 'absent')
    refuse(`/${field}`, `must be "stay" or "absent", got ${describeValue(word)}`);
  if (word === 'absent' && body.path == null) refuse(`/${field}`, 'needs a "path": a body with none is always there');
  return word === 'absent';
}

function refuseConcave(): never {
  return refuse('/type', 'must be a convex shape to have a path: send its convex parts, in one "group"');
}

function readTrack(geometry: Geometry, path: readonly Waypoint[], arrives: boolean, leaves: boolean): Track {
  if (!geometry.isConvex) refuseConcave();
  const { hull } = geometry;
  if (!hull.hasArea()) refuse('', 'must have area to have a path. Give it a radius');
  if (path.length === 0) refuse('/path', 'must have at least 1 waypoint, or be left out');

  const poses: Keyframe[] = [];
  let written = 0;
  readEach(path, 'path', (waypoint) => {
    checkKnownFields(waypoint, WAYPOINT_FIELDS, '');
    const time = checkNumber(waypoint.time, '', 'time') + 0;
    const x = checkNumber(waypoint.x, '', 'x');
    const y = checkNumber(waypoint.y, '', 'y');
    const angle = waypoint.angle == null ? written : checkAngle(waypoint.angle, '');
    const turn = turnBetween(written, angle);
    written = angle;
    const last = poses.at(-1);
    if (last === undefined || time > last.time) {
      if (last !== undefined) last.turn = turn;
      poses.push({ time, x, y, angle: withinHalfTurn(angle), turn: 0 });
    } else if (time < last.time) {
      refuse('/time', `must not fall: it is ${time}, after ${last.time}`);
    } else if (
      Math.abs(turn) > SAME_POSE ||
      taxicab(x - last.x, y - last.y) > SAME_POSE * hull.size + errorOf(taxicab(x, y))
    ) {
      refuse('', `is a jump: it repeats the time ${time} with another pose`);
    }
  });
  // A disc centred on its origin looks the same at any angle, and the bounds are tighter without rotation.
  if (hull.count === 1 && hull.x(0) === 0 && hull.y(0) === 0) for (const pose of poses) pose.angle = pose.turn = 0;
  const always = Number.POSITIVE_INFINITY;
  return new Track(
    hull,
    ZERO,
    poses,
    arrives ? poses[0].time : -always,
    leaves ? poses[poses.length - 1].time : always,
    leastWidthOf(hull),
  );
}

/** The rotation from one angle to another, the shorter way round. A half turn goes the way that it is written. */
function turnBetween(from: number, to: number): number {
  const turn = withinHalfTurn(withinHalfTurn(to) - withinHalfTurn(from));
  return Math.abs(turn) > Math.PI - NEAR_HALF_TURN && turn * (to - from) < 0
    ? turn - Math.sign(turn) * 2 * Math.PI
    : turn;
}
