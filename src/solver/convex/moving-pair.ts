import type { Vector } from '../types.js';
/** Two validated shapes, with their velocities: the input of a sweep. `margin` grows `a`. */
export interface MovingPair<Form> {
  a: Form;
  b: Form;
  va: Vector;
  vb: Vector;
  maxTime: number;
  margin: number;
  /** Whether a miss should report its closest approach. */
  closest?: boolean;
}
