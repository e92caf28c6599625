import { type Location, locate } from '../outline/locate.js';
import type { Outline } from '../shapes/outline.js';
import type { Vector } from '../types.js';

/** Where rays start. A lidar's all start at one, so it is located in each region only once. */
export class Origin {
  readonly point: Vector;
  private locations: Map<Outline, Location> | undefined = undefined;

  constructor(point: Vector) {
    this.point = point;
  }

  locationIn(region: Outline): Location {
    this.locations ??= new Map();
    const location = this.locations.get(region) ?? locate(region, this.point);
    this.locations.set(region, location);
    return location;
  }
}
