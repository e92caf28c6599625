import type { JsonObject } from '../model/json.js';

/** An example request that the user can load with one click. */
export interface Preset {
  name: string;
  /** The route's path. */
  path: string;
  /** What to look for. */
  note: string;
  request(): JsonObject;
  /** Whether each call of `request` gives a different case. */
  random?: boolean;
}
