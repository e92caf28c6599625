// What each route's request holds. The form, the canvas and the route guesser all work from this table.

export type Mode = 'overlap' | 'sweep' | 'bounce' | 'scene';

/** A colour's role. The style sheet has an `--ink-…` for each. */
export type Ink = 'a' | 'b' | 'wall' | 'contact' | 'normal';

/** A field of the request that holds something to draw, or a list of them. */
export interface Slot {
  key: string;
  /** `shape` is any shape with its `type`. A `body` has a centre and a radius, but may lack either. */
  holds: 'shape' | 'circle' | 'rect' | 'body' | 'ray';
  ink: Ink;
  /** The fields on offer besides its geometry. */
  extras: readonly string[];
  /** Set on a list: what one item is called. */
  item?: string;
  optional?: boolean;
}

export interface Route {
  path: string;
  mode: Mode;
  slots: readonly Slot[];
  required: readonly string[];
  options: readonly string[];
}

function pair(path: string, mode: Mode, holds: Slot['holds'], extras: string[], options: string[]): Route {
  const slots = (['a', 'b'] as const).map((key) => ({ key, holds, ink: key, extras }));
  return { path, mode, slots, required: [], options };
}

function scene(name: string, slots: Slot[], required: string[], options: string[] = []): Route {
  return { path: `/scene/${name}`, mode: 'scene', slots, required, options };
}

function shapes(key: string, item: string, ink: Ink, ...extras: string[]): Slot {
  return { key, item, ink, holds: 'shape', extras: [...extras, 'id'] };
}

const optional = (slot: Slot): Slot => ({ ...slot, optional: true });
const MASSIVE = ['velocity', 'mass', 'fixed'];

export const ROUTES: readonly Route[] = [
  {
    path: '/overlap/circle-rect',
    mode: 'overlap',
    slots: [
      { key: 'circle', holds: 'circle', ink: 'a', extras: [] },
      { key: 'rect', holds: 'rect', ink: 'b', extras: [] },
    ],
    required: [],
    options: [],
  },
  pair('/overlap/circle-circle', 'overlap', 'circle', [], []),
  pair('/overlap/shapes', 'overlap', 'shape', [], []),
  pair('/sweep/aabb', 'sweep', 'rect', ['velocity'], ['maxTime']),
  pair('/sweep/circle-circle', 'sweep', 'circle', ['velocity'], ['maxTime']),
  pair('/sweep/shapes', 'sweep', 'shape', ['velocity'], ['maxTime', 'margin']),
  pair('/response/elastic', 'bounce', 'body', MASSIVE, ['restitution', 'maxTime', 'normal']),
  scene('overlaps', [shapes('bodies', 'body', 'a'), optional(shapes('against', 'obstacle', 'wall'))], [], ['margin']),
  scene(
    'sweep',
    [shapes('bodies', 'body', 'a', 'velocity'), optional(shapes('against', 'obstacle', 'wall', 'velocity'))],
    ['maxTime'],
    ['margin'],
  ),
  scene(
    'raycast',
    [
      { key: 'rays', item: 'ray', holds: 'ray', ink: 'b', extras: ['maxDistance', 'maxHits'] },
      shapes('bodies', 'body', 'wall'),
    ],
    [],
  ),
  scene(
    'slide',
    [shapes('movers', 'mover', 'a', 'velocity'), shapes('bodies', 'body', 'wall', 'oneWay')],
    ['duration'],
  ),
  scene(
    'simulate',
    [{ ...shapes('bodies', 'ball', 'a', ...MASSIVE), holds: 'circle' }, optional(shapes('walls', 'wall', 'wall'))],
    ['duration'],
    ['restitution', 'maxCollisions', 'recordEvents'],
  ),
];

export function findRoute(path: string): Route | undefined {
  return ROUTES.find((route) => route.path === path);
}
