// A near miss's answer gives the time and size of its gap, but not the place. The page finds that by an overlap query
// at that time.

import type { Overlap, Sweep } from '../../solver/types.js';
import { readArc, travelled } from '../model/arc.js';
import { asVector, type JsonObject } from '../model/json.js';
import type { Query } from '../model/query.js';
import { moved } from '../model/reshape.js';
import { ZERO } from '../model/vector.js';
import type { Outcome } from './client.js';

/** The nearest points of two shapes at their closest approach. */
export type Gap = Pick<Overlap, 'pointA' | 'pointB'>;

export async function askGap(
  { route, request }: Query,
  { closest }: Sweep,
  post: (path: string, request: JsonObject) => Promise<Outcome>,
): Promise<Gap | undefined> {
  if (closest === undefined) return undefined;
  const [a, b] = route.slots.map(({ key, holds }) => {
    const { velocity, acceleration, braking, delay, type, ...shape } = request[key] as JsonObject;
    const start = asVector(velocity) ?? ZERO;
    const arc = readArc({ acceleration, braking, delay }, start);
    return moved({ ...shape, type: type ?? holds }, travelled({ velocity: start, arc }, closest.time));
  });
  const { body, refusal } = await post('/overlap/shapes', { a, b, space: 'plane' });
  return refusal ? undefined : (body as Overlap);
}
