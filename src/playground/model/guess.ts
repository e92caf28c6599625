// A request does not name its route, so a pasted one is matched by its fields.
import { asList, givenKeys, isGiven, isObject, type JsonObject } from './json.js';
import { impliedType } from './outline.js';
import { MODES, ROUTES, type Route, type Slot } from './routes.js';

const BODY_KEYS = ['type', 'center', 'radius', 'velocity', 'mass', 'fixed'];
/** A field that is there says more of what was meant than one that is missing. */
const UNKNOWN_WEIGHT = 3;

function fitsSlot(value: unknown, slot: Slot): boolean {
  // Only its bodies tell a plan from a scene of overlaps.
  if (!('path' in slot.fields) && asList(value).some((item) => isObject(item) && 'path' in item)) return false;
  if (slot.item !== undefined) return Array.isArray(value) || (slot.optional === true && !isGiven(value));
  if (!isObject(value)) return false;
  if (['velocity', 'mass', 'fixed'].some((key) => key in value && !slot.extras.includes(key))) return false;
  if (slot.holds === 'shape') return isGiven(value.type);
  const type = value.type ?? impliedType(value);
  // A body needs no field at all, so a misspelt circle would pass for one.
  if (slot.holds === 'body')
    return (type ?? 'circle') === 'circle' && givenKeys(value).every((key) => BODY_KEYS.includes(key));
  return type === slot.holds && !isGiven(value.angle) && (type === 'rect' || isGiven(value.radius));
}

/** How many of the request's fields are missing, unknown or of the wrong sort for the route. */
function misfits(route: Route, whole: JsonObject): number {
  const batch = route.hasBatch && Array.isArray(whole.queries);
  const requests = batch ? asList(whole.queries).slice(0, 100).filter(isObject) : [whole];
  const known = [...route.slots.map((slot) => slot.key), ...route.required, ...route.options];
  const counts = requests.map(
    (request) =>
      // Even a `null` is refused in a field that the route does not know.
      UNKNOWN_WEIGHT * Object.keys(request).filter((key) => !known.includes(key)).length +
      route.required.filter((key) => !isGiven(request[key])).length +
      route.slots.filter((slot) => !fitsSlot(request[slot.key], slot)).length,
  );
  return counts.reduce((sum, count) => sum + count, 0);
}

/** The route that fits best; of several, `current` if it is one, or else the plainest. */
export function guessRoute(request: JsonObject, current: Route): Route {
  const counts = ROUTES.map((route) => misfits(route, request));
  const least = Math.min(...counts);
  const best = ROUTES.filter((_, index) => counts[index] === least).sort(
    (a, b) => MODES.indexOf(a.mode) - MODES.indexOf(b.mode),
  );
  if (!best.includes(current)) return best[0];
  // Every overlap request is also a sweep of shapes that stand still, but is hardly meant as one.
  const isStill = least === 0 && best[0].mode === 'overlap' && current.mode !== 'overlap';
  return isStill ? best[0] : current;
}
