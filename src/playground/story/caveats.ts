// An answer that finds nothing reads as "all clear". These sentences say what the request left unchecked.
import type { Figure } from '../model/figures.js';
import { asList, isGiven, isObject, valueAt } from '../model/json.js';
import { slotsOf } from '../model/map.js';
import type { Part } from '../model/query.js';
import { count } from '../text/format.js';
import { figuresIn } from './story.js';

function itemsOf(part: Part): unknown[] {
  return slotsOf(part).flatMap(({ at, item }) => (item ? asList(valueAt(part.request, at)) : []));
}

/** Says so if the request's bodies or movers could meet each other, but are checked only against another list. */
function ownPairsCaveat({ route, request }: Part): string | false {
  if (asList(request.movers).length > 1)
    return request.solidMovers !== true && 'The movers were not checked against each other: solidMovers does that.';
  const { against, mutual } = route.fields;
  const hasSecondList = against !== undefined && (isGiven(request.against) || isGiven(request.map));
  if (!hasSecondList || asList(request.bodies).length < 2 || (request.mutual ?? mutual?.fallback === 'true'))
    return false;
  // The service refuses `mutual` beside `maxHits`.
  const advice = mutual && !isGiven(request.maxHits) ? ': mutual does that' : '';
  return `The bodies were not checked against each other${advice}.`;
}

/** What a simulation lets pass without a collision. */
function simulationCaveats(figures: readonly Figure[]): (string | false)[] {
  const balls = figuresIn(figures, 'bodies');
  return [
    balls.some(({ source }) => source.fixed === true) && 'A fixed ball passes through walls and other fixed balls.',
    balls.some(({ source }) => source.pocketed === true) && 'A pocketed ball takes no part.',
    figures.length > 1 && 'An overlap at the start is not a collision by itself.',
  ];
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
    ownPairsCaveat(part),
    ...(part.route.path === '/scene/simulate' ? simulationCaveats(figures) : []),
    items.some(isFiltered) && 'A mask, a group or an ignore list may have left some pairs out.',
    empty > 0 && `${count(empty, 'body is empty, and meets', 'bodies are empty, and meet')} nothing.`,
  ].filter((caveat) => caveat !== false);
}
