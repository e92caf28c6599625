// What every scene route has beside its own fields. The static types leave these out, since the solver sees neither the
// `map` that was sent nor the `mapId`: the service turns the one into a prepared map, and adds the other.
import { KindGuard, type TObject, type TProperties } from '@sinclair/typebox';
import { bodies } from './bodies.js';
import { closed, open, optional, sometimes, Text } from './build.js';

const SceneMap = closed(
  'SceneMap',
  'Bodies that stay the same from call to call, such as a level or a set of zones. Send exactly one of the two fields.',
  {
    bodies: optional(bodies, 'Up to 100,000 bodies, none of which moves. The answer has a `mapId` for them.'),
    id: optional(
      Text,
      "An earlier answer's `mapId`. A replica that doesn't hold that map answers 409: send the same call again, with `bodies`.",
    ),
  },
);

export const REQUIRED_WITHOUT_MAP = 'It is required unless there is a `map`.';

/** A request that may have a map, whose bodies stand at the start of `list`. */
export function sceneRequest<P extends TProperties>(
  title: string,
  description: string,
  list: keyof P & string,
  fields: P,
): TObject<P> {
  const own = fields[list];
  return closed<P>(title, description, {
    ...fields,
    [list]: KindGuard.IsOptional(own) ? own : optional(own, `${own.description} ${REQUIRED_WITHOUT_MAP}`),
    map: optional(
      SceneMap,
      `Still bodies that are sent once, and then named by an id. They stand at the start of \`${list}\`, so they keep their indexes from call to call.`,
    ),
  });
}

export function sceneAnswer<P extends TProperties>(title: string, description: string, fields: P): TObject<P> {
  const mapId = sometimes(
    Text,
    'Names the `map` in later calls. Absent if there was none, or if it is too large to hold.',
  );
  return open<P>(title, description, { ...fields, mapId });
}
