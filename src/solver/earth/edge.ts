// An edge is straight in longitude and latitude, so on the ground it curves. Its nearest point to a place is where it
// runs at right angles to the chord between them.

import { rootWithin } from '../numeric/root.js';
import type { Vector } from '../types.js';
import { Place } from './ellipsoid.js';

/** An edge of at most so many degrees each way curves too little to have two nearest points. */
const SHORT_SPAN = 1;
/** How nearly, in metres along an edge, its nearest point is found. */
const FOOT_TOLERANCE = 1e-6;

/** An edge of an outline, or a point if its ends are the same. */
export class Edge {
  readonly from: Vector;
  readonly to: Vector;
  private knownStart: Place | undefined = undefined;
  private knownEnd: Place | undefined = undefined;

  constructor(from: Vector, to: Vector) {
    this.from = from;
    this.to = to;
  }

  /** The most degrees that it covers along an axis. */
  get span(): number {
    return Math.max(Math.abs(this.to.x - this.from.x), Math.abs(this.to.y - this.from.y));
  }

  get isShort(): boolean {
    return this.span <= SHORT_SPAN;
  }

  get start(): Place {
    this.knownStart ??= new Place(this.from.x, this.from.y);
    return this.knownStart;
  }

  get end(): Place {
    this.knownEnd ??= this.span === 0 ? this.start : new Place(this.to.x, this.to.y);
    return this.knownEnd;
  }

  halves(): [Edge, Edge] {
    const middle = this.positionAt(0.5);
    return [new Edge(this.from, middle), new Edge(middle, this.to)];
  }

  positionAt(share: number): Vector {
    const { from, to } = this;
    return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
  }

  /**
   * The place between the ends of a short edge where its distance from a target is least, or with `way` −1 greatest.
   * Undefined if that is at an end.   */
  turningPlace(target: Place, way: number = 1): Place | undefined {
    const { from, to } = this;
    const leadOf = (place: Place): number => way * place.leadOver(target, to.x - from.x, to.y - from.y);
    const atStart = leadOf(this.start);
    if (atStart >= 0) return undefined;
    const atEnd = leadOf(this.end);
    if (atEnd <= 0) return undefined;
    let place = this.start;
    const leadAt = (share: number): number => {
      const { x, y } = this.positionAt(share);
      place = new Place(x, y);
      return leadOf(place);
    };
    rootWithin(leadAt, atStart, atEnd, FOOT_TOLERANCE);
    return place;
  }
}

/**
 * The part of a side that is a true border: within ±180, where each piece of a shape's cover comes just once, and not
 * past a pole. `start` must be the end with the lesser x.
 */
export function borderOf(start: Vector, end: Vector): Edge | undefined {
  if (end.x < -180 || start.x > 180 || Math.abs(start.y) > 90 || Math.abs(end.y) > 90) return undefined;
  const at = (x: number): Vector => ({ x, y: start.y + ((x - start.x) / (end.x - start.x)) * (end.y - start.y) });
  return new Edge(start.x < -180 ? at(-180) : start, end.x > 180 ? at(180) : end);
}
