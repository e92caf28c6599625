import type { Query } from '../model/query.js';
import { findRoute, type Route } from '../model/routes.js';
import { ARC_PRESETS } from './arcs.js';
import { DETAIL_PRESETS } from './details.js';
import { EARTH_PRESETS } from './earth.js';
import { OUTLINE_PRESETS } from './outlines.js';
import { PAIR_PRESETS } from './pairs.js';
import { PLAN_PRESETS } from './plans.js';
import type { Preset } from './preset.js';
import { SCENE_PRESETS } from './scenes.js';
import { TABLE_PRESETS } from './tables.js';

/** All the presets. Every route has at least one. */
export const PRESETS: readonly Preset[] = [
  ...PAIR_PRESETS,
  ...SCENE_PRESETS,
  ...TABLE_PRESETS,
  ...DETAIL_PRESETS,
  ...OUTLINE_PRESETS,
  ...ARC_PRESETS,
  ...EARTH_PRESETS,
  ...PLAN_PRESETS,
];

export function routeOf(preset: Preset): Route {
  const route = findRoute(preset.path);
  if (route === undefined) throw new Error(`No route ${preset.path}`);
  return route;
}

export function queryOf(preset: Preset): Query {
  return { route: routeOf(preset), request: preset.request() };
}

/** The preset that equals `query`, if any, as after a reload. */
export function presetOf({ route, request }: Query): Preset | undefined {
  const json = JSON.stringify(request);
  return PRESETS.find((preset) => preset.path === route.path && JSON.stringify(preset.request()) === json);
}
