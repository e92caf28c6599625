// GeoJSON is nearly always longitude and latitude. So where the plane and the Earth would give different answers, a
// request that may be either must say which it means.

import { describeValue, QueryError, refuse } from '../errors.js';
import type { GeoJsonPart } from '../shapes/written.js';
import { DEGREE_NOISE } from '../tolerances.js';
import type { Maybe, Space } from '../types.js';
import { isOnGlobe, spansOver, wrapsOf } from './wrapping.js';

const PROJECT_FIRST = 'project the positions to metres first, as with UTM, and send those';

/** Explains a `space` that a route which works only on the plane can't take. */
export function explainFlatSpace(space: unknown): string {
  return `must be "plane" or left out, got ${describeValue(space)}: this route is flat, so ${PROJECT_FIRST}`;
}

/** What a route asks of its request's space. */
export interface SpaceQuestion {
  takesEarth: boolean;
  /** The route's own reason why the space matters, such as 'a "margin" could be degrees or metres'. */
  doubt?: string;
}

/** The doubt that a length raises, if it is above 0. */
export function doubtOfLength(field: string, length: number): string | undefined {
  return length > 0 ? `a "${field}" could be degrees or metres` : undefined;
}

/** What the shapes of a request, and of its map, show of their space. */
export class SpaceSigns {
  hasRadius: boolean;
  private hasPositions: boolean;
  private leavesGlobe: boolean;
  private wraps: boolean;

  constructor(earlier?: SpaceSigns) {
    this.hasRadius = earlier?.hasRadius ?? false;
    this.hasPositions = earlier?.hasPositions ?? false;
    this.leavesGlobe = earlier?.leavesGlobe ?? false;
    this.wraps = earlier?.wraps ?? false;
  }

  /** Takes note of some GeoJSON, and returns whether it keeps off the antimeridian and the poles. */
  addPart({ paths, isPolygon }: GeoJsonPart): boolean {
    this.hasPositions = true;
    let isClear = true;
    for (const path of paths) {
      const staysClear = path.every(
        (at, index) =>
          Math.abs(at.x) < 180 && Math.abs(at.y) < 90 && !spansOver(180, at, path[(index || path.length) - 1]),
      );
      if (staysClear) continue;
      isClear = false;
      this.leavesGlobe ||= !path.every(isOnGlobe);
      if (this.leavesGlobe) break;
      this.wraps ||= path.some(({ x }) => Math.abs(x) > 180 + DEGREE_NOISE) || wrapsOf(path, isPolygon).some(Boolean);
    }
    return isClear;
  }

  /** The space of a request whose shapes have all been read. */
  settle(space: Maybe<Space>, { takesEarth, doubt }: SpaceQuestion): Space {
    if (space === 'plane' || (space === 'earth' && takesEarth)) return space;
    if (space != null)
      refuse(
        '/space',
        takesEarth ? `must be "plane" or "earth", got ${describeValue(space)}` : explainFlatSpace(space),
      );
    if (!this.hasPositions || this.leavesGlobe) return 'plane';
    const cause = this.wraps
      ? 'a shape may cross the antimeridian'
      : (doubt ?? doubtOfLength('radius', Number(this.hasRadius)));
    if (cause === undefined) return 'plane';
    const advice = takesEarth
      ? 'Send "earth" for longitude, latitude and metres, or "plane" for flat x and y'
      : `This route is flat: send "plane" if the positions are flat x and y, or else ${PROJECT_FIRST}`;
    const detail = `is required, because the GeoJSON may be longitude and latitude, and ${cause}. ${advice}`;
    throw new QueryError('space_required', '/space', detail);
  }
}
