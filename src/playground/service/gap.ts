// A near miss's answer says when and how wide its gap is, not where. The page asks for the shapes as they stand then.
import type { Overlap, Sweep } from '../../solver/types.js';
import { asVector, type JsonObject } from '../model/json.js';
import type { Query } from '../model/query.js';
import { moved } from '../model/reshape.js';
import { times, ZERO } from '../model/vector.js';
import type { Outcome } from './client.js';

export type Gap = Pick<Overlap, 'pointA' | 'pointB'>;

export async function askGap(
  { route, request }: Query,
  { closest }: Sweep,
  post: (path: string, request: JsonObject) => Promise<Outcome>,
): Promise<Gap | undefined> {
  if (closest === undefined) return undefined;
  const [a, b] = route.slots.map(({ key, holds }) => {
    const { velocity, type, ...shape } = request[key] as JsonObject;
    return moved({ ...shape, type: type ?? holds }, times(asVector(velocity) ?? ZERO, closest.time));
  });
  const { body, refusal } = await post('/overlap/shapes', { a, b });
  return refusal ? undefined : (body as Overlap);
}
