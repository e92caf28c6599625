import { QueryError } from '../errors.js';
import { MAX_OUTLINE_CORNERS, MAX_OUTLINE_VERTICES, MAX_TILES } from '../limits.js';

/** What the shapes of one request add up to. It refuses the request once its tiles or corners are over their limit. */
export class Tally {
  /** The `SIGNS` that they show of their space. */
  signs: number;
  private tiles: number;
  private corners: number;

  /** `earlier` is the tally of the request's map. */
  constructor(earlier?: Tally) {
    this.signs = earlier?.signs ?? 0;
    this.tiles = earlier?.tiles ?? 0;
    this.corners = earlier?.corners ?? 0;
  }

  addTiles(count: number, at: string): void {
    this.tiles += count;
    if (this.tiles > MAX_TILES) refuseLimit(at, `${MAX_TILES} tiles a request`);
  }

  addCorners(count: number, at: string): void {
    this.corners += count;
    if (this.corners > MAX_OUTLINE_CORNERS) refuseLimit(at, `${MAX_OUTLINE_CORNERS} corners of outlines a request`);
  }
}

function refuseLimit(pointer: string, limit: string, advice: string = 'send less at once'): never {
  throw new QueryError('limit_exceeded', pointer, `is over the limit of ${limit}: ${advice}`);
}

export function checkVertexCount(count: number, pointer: string): void {
  if (count > MAX_OUTLINE_VERTICES)
    refuseLimit(pointer, `${MAX_OUTLINE_VERTICES} vertices a shape`, 'send its parts as several bodies');
}

/** Makes a counter of the places where a shape's rings meet, which refuses the shape once they are too many. */
export function meetingCounter(at: string): () => void {
  let count = 0;
  return () => {
    if (++count > MAX_OUTLINE_CORNERS)
      refuseLimit(at, `${MAX_OUTLINE_CORNERS} corners, with each crossing of its rings`);
  };
}
