// An answer that finds nothing reads as "all clear". These sentences say what the request left unchecked.
import type { Figure } from '../model/figures.js';
import { asList, isGiven, isObject, valueAt } from '../model/json.js';
import { slotsOf } from '../model/map.js';
import type { Part } from '../model/query.js';
import { count } from '../text/format.js';

function itemsOf(part: Part): unknown[] {
  return slotsOf(part).flatMap(({ at, item }) => (item ? asList(valueAt(part.request, at)) : []));
}

/** Whether the request's `bodies` are checked only against another list, though they could meet each other. */
function skipsOwnPairs({ route, request }: Part): boolean {
  const { mutual } = route.fields;
  if (mutual === undefined || asList(request.bodies).length < 2) return false;
  return (isGiven(request.against) || isGiven(request.map)) && !(request.mutual ?? mutual.fallback === 'true');
}

function isFiltered(item: unknown): boolean {
  if (!isObject(item)) return false;
  return (item.mask ?? -1) !== -1 || item.category === 0 || Boolean(item.group) || asList(item.ignore).length > 0;
}

/** Whether a figure has anything to meet. Blank tiles and a polygon with no area have not. */
const isSolid = ({ lines, dots = [] }: Figure): boolean => lines === undefined || lines.length + dots.length > 0;

export function caveatsOf(part: Part, figures: readonly Figure[]): string[] {
  const items = itemsOf(part);
  const empty = items.length - figures.filter(isSolid).length;
  return [
    skipsOwnPairs(part) && 'The bodies were not checked against each other: mutual does that.',
    items.some(isFiltered) && 'A mask, a group or an ignore list may have left some pairs out.',
    empty > 0 && `${count(empty, 'body is empty, and meets', 'bodies are empty, and meet')} nothing.`,
  ].filter((caveat) => caveat !== false);
}
