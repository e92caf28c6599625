import type { Vector } from '../types.js';
/** Two shapes in one of their inner forms, with their velocities. `margin` grows `a`. */
export interface MovingPair<Form> {
  a: Form;
  b: Form;
  va: Vector;
  vb: Vector;
  maxTime: number;
  margin: number;
  /** Whether a miss is to say how near it comes. */
  closest?: boolean;
}
