import { BoxSearch } from '../spatial/search.js';
import type { Trajectory } from './trajectory.js';

/** Finds what a box meets as it follows a trajectory. Its limit is a time. */
export class ArcCast extends BoxSearch {
  private trajectory: Trajectory | undefined = undefined;

  aim(trajectory: Trajectory): this {
    this.trajectory = trajectory;
    return this;
  }

  measure(minX: number, minY: number, maxX: number, maxY: number): number {
    return (this.trajectory as Trajectory).entryTime(minX, minY, maxX, maxY);
  }
}
