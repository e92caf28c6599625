// Ground detection for a character: which surfaces it can stand on.

import { unit } from '../../numeric/unit.js';
import { middleOf, segmentHull } from '../../shapes/hull.js';
import { SLOPE_NOISE } from '../../tolerances.js';
import type { Vector } from '../../types.js';
import { coincide, dot, leftOf, moved } from '../../vector.js';
import type { Journey } from '../journey.js';
import { contactPoint, faces, isInCone, type Neighbour, type Place, probeAt, seenBy, shiftAt } from '../neighbour.js';
import { stops } from '../platforms.js';
import type { CharacterQuery } from '../read.js';
import type { Surroundings } from '../surroundings.js';
import { type Floor, isTouched } from './floor.js';
import { StepFaces } from './step-faces.js';

/** Finds the floors under one character. `across` is the horizontal: a unit vector perpendicular to `up`. */
export class Feet {
  readonly up: Vector;
  readonly across: Vector;
  private readonly surroundings: Surroundings;
  private readonly character: CharacterQuery;

  private readonly stepFaces: StepFaces;

  constructor(journey: Journey, character: CharacterQuery) {
    this.surroundings = journey.surroundings;
    this.stepFaces = new StepFaces(journey, this, character.stepHeight);
    this.character = character;
    this.up = character.floors.axis;
    this.across = leftOf(this.up);
  }

  isFloor(normal: Vector): boolean {
    return isInCone(normal, this.character.floors);
  }

  /** Whether a normal is that of a wall, or of a slope too steep to stand on. A ceiling is neither. */
  isSteep(normal: Vector): boolean {
    return !this.isFloor(normal) && dot(normal, this.up) >= -SLOPE_NOISE;
  }

  /** The height along `up` of the character's lowest point. */
  soleAt({ at }: Place): number {
    const { hull } = this.surroundings;
    return dot(at, this.up) - hull.support(-this.up.x, -this.up.y) - hull.radius;
  }

  /**
   * The surfaces that the character can stand on at `place`, to within its slop. A step's face counts if `withFaces` is
   * set. If there is no floor and the character is wedged between steep slopes, the first such slope counts as one.
   */
  floorsAt(place: Place, withFaces: boolean = true): Floor[] {
    const { surroundings } = this;
    const { slop, hull } = surroundings;
    const floors: Floor[] = [];
    const steeps: Floor[] = [];
    for (const neighbour of surroundings.around(place.at, slop)) {
      const { distance, normal } = probeAt(neighbour, place);
      if (Math.abs(distance) > slop * (1 + SLOPE_NOISE)) continue;
      const floor = this.floorOf(neighbour, place, normal);
      if (floor !== undefined) floors.push(floor);
      else if (this.isSteep(normal) && stops(surroundings, place, neighbour, normal)) {
        const point = (): Vector => contactPoint(hull, neighbour, place, normal);
        // The gap is measured straight down. Otherwise the character would hang beside a face that is nearly upright.
        const isOnFace =
          withFaces && distance <= slop * dot(normal, this.up) && this.stepFaces.has(neighbour, place, normal);
        if (isOnFace) floors.push({ neighbour, point, normal: this.up });
        else steeps.push({ neighbour, point, normal });
      }
    }
    return floors.length > 0 ? floors : this.wedge(steeps);
  }

  /** Like `floorsAt`, but only the floors in contact. */
  floorsUnder(place: Place, withFaces: boolean): Floor[] {
    return this.floorsAt(place, withFaces).filter((floor) => isTouched(floor, place));
  }

  /** Whether the character can stand on a contact that is too steep for a floor: a floor's edge, or a step's face. */
  hasFoothold(neighbour: Neighbour, place: Place, normal: Vector): boolean {
    return this.edgeFloor(neighbour, place, normal) !== undefined || this.stepFaces.has(neighbour, place, normal);
  }

  private wedge(steeps: Floor[]): Floor[] {
    const { up, across } = this;
    const holds = ({ normal: p }: Floor, { normal: q }: Floor): boolean =>
      dot(p, across) * dot(q, across) < 0 && dot(p, up) + dot(q, up) > 2 * SLOPE_NOISE;
    const wedged = steeps.find((p) => steeps.some((q) => holds(p, q)));
    return wedged === undefined ? [] : [{ ...wedged, normal: up }];
  }

  /** The floor that one neighbour offers at `place`, if any. `nearest` is the normal at its nearest point. */
  floorOf(neighbour: Neighbour, place: Place, nearest: Vector): Floor | undefined {
    const { surroundings } = this;
    const { slop, hull } = surroundings;
    const { obstacle, radius } = neighbour;
    const { x, y } = seenBy(neighbour, place);
    for (let side = 0; side < obstacle.normals.length; side++) {
      const normal = obstacle.normals[side];
      if (!this.isFloor(normal) || Math.abs(obstacle.height(side, x, y) - radius) > slop * (1 + SLOPE_NOISE)) continue;
      const inset = obstacle.inset(side, x, y);
      // Past the end of a side, a rounded character touches the corner instead, which is handled after the loop.
      if (inset < (radius > 0 ? 0 : -slop) || !stops(surroundings, place, neighbour, normal)) continue;
      const point = (): Vector => contactPoint(hull, neighbour, place, normal);
      if (radius > 0 || inset > slop) return { neighbour, point, normal };
      const beyond = obstacle.normals.at(
        obstacle.along(side, x, y) === inset ? side - 1 : side + 1 - obstacle.normals.length,
      );
      if (this.isFloor(beyond as Vector) || this.isExposed(point(), normal, place)) return { neighbour, point, normal };
    }
    if (radius === 0 || !stops(surroundings, place, neighbour, nearest)) return undefined;
    const normal = this.edgeFloor(neighbour, place, nearest) ?? (this.isFloor(nearest) ? nearest : undefined);
    return normal && { neighbour, point: () => contactPoint(hull, neighbour, place, nearest), normal };
  }

  /**
   * The normal of the floor whose exposed edge the character rests on, if it does. `touch` is the contact normal. This
   * applies only to a rounded character with a `stepHeight`.
   */
  private edgeFloor(neighbour: Neighbour, place: Place, touch: Vector): Vector | undefined {
    const { hull, obstacle } = neighbour;
    if (this.character.stepHeight === 0 || hull.radius > 0 || hull.count === 1 || this.surroundings.hull.radius === 0)
      return undefined;
    if (dot(touch, this.up) <= SLOPE_NOISE || obstacle.normals.some((side) => coincide(side, touch))) return undefined;
    const heightOf = (corner: number): number => dot(hull.corner(corner), touch);
    let corner = 0;
    for (let other = 1; other < hull.count; other++) if (heightOf(other) > heightOf(corner)) corner = other;
    const normal = [corner, (corner || hull.count) - 1]
      .map((edge) => unit(hull.dy(edge), -hull.dx(edge)))
      .find((side) => this.isFloor(side) && faces(neighbour, side));
    const point = moved(hull.corner(corner), shiftAt(neighbour, place.time), 1);
    return normal && this.isExposed(point, normal, place) ? normal : undefined;
  }

  /**
   * Whether the end of a floor at `point` is a real edge, and not a seam in a wall. At a seam, a short segment just
   * above the point runs into a body.
   */
  private isExposed(point: Vector, normal: Vector, place: Place): boolean {
    const { surroundings } = this;
    const { slop } = surroundings;
    const above = moved(point, normal, slop);
    const line = segmentHull(moved(above, leftOf(normal), -slop / 2), moved(above, leftOf(normal), slop / 2), 0);
    return surroundings
      .around(place.at, 3 * slop)
      .every((other) => other.oneWay !== undefined || surroundings.distanceFrom(line, other, place.time) > 0);
  }

  /**
   * The floor that counts as the ground: the one that rises fastest, and then the one nearest the character's middle.
   */
  chief(floors: Floor[], { at }: Place): Floor | undefined {
    if (floors.length < 2) return floors[0];
    const middle = moved(middleOf(this.surroundings.hull), at, 1);
    const rise = ({ neighbour }: Floor): number => dot(neighbour.velocity, this.up);
    const offset = ({ point }: Floor): number => Math.abs(dot(moved(point(), middle, -1), this.across));
    return floors.reduce((p, q) =>
      (rise(p) - rise(q) || offset(q) - offset(p) || q.neighbour.part - p.neighbour.part) > 0 ? p : q,
    );
  }
}
