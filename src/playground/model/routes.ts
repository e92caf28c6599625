// What each route's request holds. The form and the canvas both work from this table.
// Its fields come from the OpenAPI document: only how they are shown is written here.
import { ARC_KEYS } from './arc.js';
import type { RequestSpec, Spec, Specs } from './spec.js';
import { REQUESTS } from './specs.generated.js';

export const MODES = ['overlap', 'contain', 'sweep', 'bounce', 'scene', 'plan'] as const;
/** A family of routes, which the page shows as one tab. */
export type Mode = (typeof MODES)[number];

/** A colour's role. The style sheet has an `--ink-…` for each. */
export type Ink = 'a' | 'b' | 'wall' | 'contact' | 'normal';

/** A field of the request that holds something to draw, or a list of such things. */
export interface Slot {
  /** The field's name. A map's bodies use the name of the list that they join. */
  key: string;
  /** The field's JSON Pointer within the request. */
  at: string;
  /** `shape` is any shape with its `type`. A `body` has a centre and perhaps a radius, but may lack either. */
  holds: 'shape' | 'circle' | 'rect' | 'body' | 'ray';
  /** The types of shape that the slot takes. */
  kinds: readonly string[];
  /** The fields of one item. For a `shape` they leave out the geometry, which depends on its type. */
  fields: Specs;
  ink: Ink;
  /** The fields that have no effect on this route. They exist because many routes share one schema of a body. */
  idle: readonly string[];
  /** What one item is called. Set only if the slot is a list. */
  item?: string;
  optional?: boolean;
  /** Whether the `ignore` lists of this route's rays or movers index this slot's items. */
  isIgnorable?: boolean;
}

/** A route of the service, with what the page needs to draw and edit its requests. */
export interface Route extends RequestSpec {
  path: string;
  mode: Mode;
  slots: readonly Slot[];
  /** The slot of a `map`'s bodies, which join the last of `slots`. Set only if the route takes a map. */
  mapped?: Slot;
  /** The required fields that are not slots. */
  required: readonly string[];
}

/** The fields that put a body in a plan. */
export const PLAN_KEYS = ['path', 'before', 'after'];

/** A route's mode, looked up by its whole path or else by the path's first segment. */
const MODE_OF: Record<string, Mode> = {
  overlap: 'overlap',
  sweep: 'sweep',
  contain: 'contain',
  response: 'bounce',
  '/scene/contain': 'contain',
  '/scene/paths': 'plan',
};

/** A slot's colour and item name, by its key. An entry for "path key" overrides that on one route. */
const LOOKS: Record<string, Partial<Pick<Slot, 'ink' | 'item'>>> = {
  b: { ink: 'b' },
  rect: { ink: 'b' },
  container: { ink: 'b' },
  bodies: { item: 'body' },
  against: { ink: 'wall', item: 'obstacle' },
  containers: { ink: 'b', item: 'container' },
  rays: { ink: 'b', item: 'ray' },
  movers: { item: 'mover' },
  walls: { ink: 'wall', item: 'wall' },
  '/scene/raycast bodies': { ink: 'wall' },
  '/scene/slide bodies': { ink: 'wall' },
  '/scene/simulate bodies': { item: 'ball' },
};

/** Whether the field `key` of an item has an effect on this route. */
export const uses = ({ fields, idle }: Slot, key: string): boolean => Object.hasOwn(fields, key) && !idle.includes(key);

function holdsOf({ kinds, fields = {} }: Spec): Slot['holds'] {
  if (kinds) return 'shape';
  if ('origin' in fields) return 'ray';
  if ('width' in fields) return 'rect';
  return fields.radius?.required ? 'circle' : 'body';
}

function slotOf(path: string, key: string, all: Specs): Slot {
  const { ink = 'a', item = 'item' } = { ...LOOKS[key], ...LOOKS[`${path} ${key}`] };
  const { items, required } = all[key];
  const one = items ?? all[key];
  const { fields = {}, kinds = fields.type?.choices ?? [] } = one;
  const isStill = items && (key === 'walls' || !('maxTime' in all || 'duration' in all));
  const idle = [
    ...(path === '/scene/slide' ? [] : ['oneWay']),
    ...(isStill ? ['velocity'] : []),
    ...('maxTime' in all ? [] : ARC_KEYS),
    ...(key === 'walls' ? [] : ['restitution', 'pocket']),
  ];
  const isIgnorable = key === 'bodies' && Object.values(all).some((spec) => spec.items?.fields?.ignore);
  const list = items && { item, isIgnorable };
  return { key, at: `/${key}`, holds: holdsOf(one), kinds, fields, ink, idle, optional: !required, ...list };
}

/** The slot of a map's bodies: like the list that they join, but they can't move. */
function mapSlot(joined: Slot): Slot {
  return {
    ...joined,
    at: '/map/bodies',
    optional: false,
    idle: [...joined.idle, 'velocity', ...ARC_KEYS, ...PLAN_KEYS],
  };
}

function routeOf(path: string, request: RequestSpec): Route {
  const { fields } = request;
  const isSlot = (key: string): boolean => (fields[key].items ?? fields[key]).type === 'object';
  const slots = Object.keys(fields)
    .filter(isSlot)
    .map((key) => slotOf(path, key, fields))
    // The shapes that are asked about come before the walls and obstacles.
    .sort((a, b) => Number(a.ink === 'wall') - Number(b.ink === 'wall'));
  return {
    ...request,
    path,
    mode: MODE_OF[path] ?? MODE_OF[path.split('/')[1]] ?? 'scene',
    slots,
    mapped: 'map' in fields ? mapSlot(slots[slots.length - 1]) : undefined,
    required: Object.keys(fields).filter((key) => !isSlot(key) && fields[key].required),
  };
}

export const ROUTES: readonly Route[] = Object.entries(REQUESTS).map(([path, request]) => routeOf(path, request));

export function findRoute(path: string): Route | undefined {
  return ROUTES.find((route) => route.path === path);
}
