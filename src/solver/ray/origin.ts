import { type Location, locateQuickly } from '../outline/locate.js';
import type { Outline } from '../shapes/outline.js';
import type { Vector } from '../types.js';

/** The origin of one or more rays. It caches its location in each region, since a lidar's rays all share one origin. */
export class Origin {
  readonly point: Vector;
  private locations: Map<Outline, Location> | undefined = undefined;

  constructor(point: Vector) {
    this.point = point;
  }

  locationIn(region: Outline): Location {
    this.locations ??= new Map();
    const location = this.locations.get(region) ?? locateQuickly(region, this.point);
    this.locations.set(region, location);
    return location;
  }
}
