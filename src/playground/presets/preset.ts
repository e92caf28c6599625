import type { JsonObject } from '../model/json.js';

export interface Preset {
  name: string;
  /** The route's path. */
  path: string;
  /** What to look for. */
  note: string;
  request(): JsonObject;
  /** Each call of `request` gives another case. */
  random?: boolean;
}
