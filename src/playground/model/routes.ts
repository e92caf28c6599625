// What each route's request holds. The form and the canvas both work from this table.
// Its fields come from the OpenAPI document: only how they are shown is written here.
import type { RequestSpec, Spec, Specs } from './spec.js';
import { GEOMETRY, REQUESTS } from './specs.generated.js';

export const MODES = ['overlap', 'contain', 'sweep', 'bounce', 'scene', 'plan'] as const;
export type Mode = (typeof MODES)[number];

/** A colour's role. The style sheet has an `--ink-…` for each. */
export type Ink = 'a' | 'b' | 'wall' | 'contact' | 'normal';

/** A field of the request that holds something to draw, or a list of them. */
export interface Slot {
  key: string;
  /** `shape` is any shape with its `type`. A `body` has a centre and perhaps a radius, but may lack either. */
  holds: 'shape' | 'circle' | 'rect' | 'body' | 'ray';
  /** The types of shape that it takes. */
  kinds: readonly string[];
  /** Of one item. Those of a `shape` leave out the geometry, which depends on its type. */
  fields: Specs;
  ink: Ink;
  /** The fields besides its geometry that have an effect on this route. */
  extras: readonly string[];
  /** One schema of a body serves many routes, so these of its fields do nothing here. */
  idle: readonly string[];
  /** Set on a list: what one item is called. */
  item?: string;
  optional?: boolean;
}

export interface Route extends RequestSpec {
  path: string;
  mode: Mode;
  slots: readonly Slot[];
  /** On a route that takes a `map`: the one of `slots` whose list the map's bodies stand at the start of. */
  mapped?: Slot;
  /** The required fields that are not slots. */
  required: readonly string[];
}

type Look = Partial<Pick<Slot, 'ink' | 'item' | 'idle'>>;

const STILL = ['velocity', 'oneWay'];

/** By a route's path, or else by its first part. */
const MODE_OF: Record<string, Mode> = {
  overlap: 'overlap',
  sweep: 'sweep',
  contain: 'contain',
  response: 'bounce',
  '/scene/contain': 'contain',
  '/scene/paths': 'plan',
};

/** By a slot's key, and then by its route's path and its key. */
const LOOKS: Record<string, Look> = {
  b: { ink: 'b' },
  rect: { ink: 'b' },
  container: { ink: 'b' },
  bodies: { item: 'body', idle: ['oneWay'] },
  against: { ink: 'wall', item: 'obstacle', idle: ['oneWay'] },
  containers: { ink: 'b', item: 'container', idle: STILL },
  rays: { ink: 'b', item: 'ray' },
  movers: { item: 'mover' },
  walls: { ink: 'wall', item: 'wall', idle: STILL },
  '/scene/overlaps bodies': { idle: STILL },
  '/scene/overlaps against': { idle: STILL },
  '/scene/intersections bodies': { idle: STILL },
  '/scene/intersections against': { idle: STILL },
  '/scene/nearest bodies': { idle: STILL },
  '/scene/nearest against': { idle: STILL },
  '/scene/contain bodies': { idle: STILL },
  '/scene/raycast bodies': { ink: 'wall', idle: STILL },
  '/scene/slide bodies': { ink: 'wall', idle: [] },
  '/scene/simulate bodies': { item: 'ball' },
};

function holdsOf({ kinds, fields = {} }: Spec): Slot['holds'] {
  if (kinds) return 'shape';
  if ('origin' in fields) return 'ray';
  if ('width' in fields) return 'rect';
  return fields.radius?.required ? 'circle' : 'body';
}

function slotOf(path: string, key: string, spec: Spec): Slot {
  const { ink = 'a', item = 'item', idle = [] } = { ...LOOKS[key], ...LOOKS[`${path} ${key}`] };
  const one = spec.items ?? spec;
  const { fields = {}, kinds = fields.type?.choices ?? [] } = one;
  const holds = holdsOf(one);
  const geometry =
    holds === 'ray' ? ['origin', 'direction'] : Object.keys(GEOMETRY[holds === 'rect' ? holds : 'circle']);
  const extras = Object.keys(fields).filter((name) => !geometry.includes(name) && !idle.includes(name));
  return { key, holds, kinds, fields, ink, extras, idle, item: spec.items && item, optional: !spec.required };
}

function routeOf(path: string, request: RequestSpec): Route {
  const { fields } = request;
  const isSlot = (key: string): boolean => (fields[key].items ?? fields[key]).type === 'object';
  const slots = Object.keys(fields)
    .filter(isSlot)
    .map((key) => slotOf(path, key, fields[key]))
    // What is asked about comes before its surroundings.
    .sort((a, b) => Number(a.ink === 'wall') - Number(b.ink === 'wall'));
  return {
    ...request,
    path,
    mode: MODE_OF[path] ?? MODE_OF[path.split('/')[1]] ?? 'scene',
    slots,
    mapped: 'map' in fields ? slots.at(-1) : undefined,
    required: Object.keys(fields).filter((key) => !isSlot(key) && fields[key].required),
  };
}

export const ROUTES: readonly Route[] = Object.entries(REQUESTS).map(([path, request]) => routeOf(path, request));

export function findRoute(path: string): Route | undefined {
  return ROUTES.find((route) => route.path === path);
}
