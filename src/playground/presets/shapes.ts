import type { JsonObject } from '../model/json.js';

export function block(x: number, y: number, width: number, height: number): JsonObject {
  return { type: 'rect', x, y, width, height };
}
