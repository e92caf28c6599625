import type { Vector } from '../../solver/types.js';
import { type Arc, readArc } from './arc.js';
import { Bounds } from './bounds.js';
import { type Contour, type Kind, kindOf, readContour } from './contour.js';
import { earthContour, isOnEarth, westOf } from './earth.js';
import { POINT_SLOT, standIn } from './impact.js';
import { asList, asVector, isGiven, isObject, type JsonObject, valueAt } from './json.js';
import { firstIndexOf, slotsOf } from './map.js';
import { type Keyframe, type Placing, readKeyframes, readPlacing, toWorld } from './plan.js';
import type { Part } from './query.js';
import { type Ink, type Slot, uses } from './routes.js';
import { isZero, minus, plus, times, turned, unit, xy, ZERO } from './vector.js';

/** A shape, body or ray of the request, ready to draw. */
export interface Figure extends Contour {
  pointer: string;
  name: string;
  /**
   * The index by which answers name this item of a list. A map's bodies count first, so it is unknown after a map sent
   * by id.
   */
  index?: number;
  slot: Slot;
  kind: Kind;
  ink: Ink;
  source: JsonObject;
  center: Vector;
  velocity: Vector;
  arc?: Arc;
  /** Set on the Earth: the longitude at which the chart starts. The figure is drawn within 360° east of it. */
  west?: number;
  /** The longer side of the figure's bounding box, in its own frame. */
  size: number;
  /** The contour as it is written, before `placing`. The figure's `grid` and `vertexLists` stay in this frame too. */
  own: Contour;
  placing?: Placing;
  /** The waypoints of a body with a `path`. The figure's corners and centre are placed at the first. */
  keyframes?: readonly Keyframe[];
}

/** Where a figure is shown, relative to where it was sent: turned about its centre by `turn`, and then moved. */
export interface Shift extends Vector {
  turn?: number;
  /** Whether the figure is out of the scene at this time. */
  absent?: boolean;
}

export function shifted({ center }: Figure, shift: Shift, point: Vector): Vector {
  return plus(shift.turn ? plus(center, turned(minus(point, center), shift.turn)) : point, shift);
}

/** The shift that takes a body with a path from its first waypoint to `keyframe`. */
export function shiftTo({ keyframes, center }: Figure, keyframe: Keyframe): Shift {
  const first = keyframes?.[0] ?? keyframe;
  const turn = keyframe.angle - first.angle;
  return { ...minus(plus(keyframe, turned(minus(center, first), turn)), center), turn };
}

const LONGEST_NAME = 24;
/**
 * Control characters, half of a cut surrogate pair, and bidirectional marks that would reverse the rest of a sentence.
 */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;

/** An item's whole id, fit to print. Empty if it has none. */
export function idOf(source: unknown): string {
  const id = isObject(source) ? source.id : undefined;
  return typeof id === 'string' || typeof id === 'number' ? String(id).replace(UNPRINTABLE, '\ufffd') : '';
}

/**
 * An item's id, or else `place`, which names it by its index. A long id loses its middle. Two such ids may then read
 * alike, so `place` follows.
 */
export function nameOf(source: unknown, place: string): string {
  const id = idOf(source);
  if (id.length <= LONGEST_NAME) return id || place;
  const short = `${id.slice(0, LONGEST_NAME / 3)}…${id.slice(-LONGEST_NAME / 3)}`.replace(UNPRINTABLE, '');
  return place ? `${short} (${place})` : short;
}

/**
 * The name of an item with no id. `place` is its position in its own list, and `first` is the index that answers give
 * that list's first item, if it is known.
 */
export function placeName({ key, item }: Slot, first: number | undefined, place: number): string {
  return first === undefined ? `${key}[${place}]` : `${item} ${first + place}`;
}

/** An object of the request that may be drawn. */
type Item = Pick<Figure, 'pointer' | 'name' | 'index' | 'slot'> & { source: unknown };

function itemsOf(part: Part): Item[] {
  const { route, request } = part;
  return [...slotsOf(part), ...('point' in route.fields ? [POINT_SLOT] : [])].flatMap((slot): Item[] => {
    const [value, pointer, first] = [valueAt(request, slot.at), part.pointer + slot.at, firstIndexOf(part, slot)];
    if (slot.item === undefined)
      return [{ source: slot.holds === 'body' ? placed(value, slot, request) : value, pointer, name: slot.key, slot }];
    return asList(value).map((source, place) => ({
      source,
      pointer: `${pointer}/${place}`,
      name: nameOf(source, placeName(slot, first, place)),
      index: first === undefined ? first : first + place,
      slot,
    }));
  });
}

/** The figures of a request. Anything too malformed to draw is left out. */
export function readFigures(part: Part): Figure[] {
  const { request } = part;
  const items = itemsOf(part);
  const west = isOnEarth(request) ? westOf(items.map(({ source }) => source).filter(isObject)) : undefined;
  return items.flatMap((item) => {
    const figure = readFigure(item, west);
    return figure?.slot.holds === 'body' ? withStandIn(figure, request) : (figure ?? []);
  });
}

/** Makes up a centre for a body that has none. A bounce along a given normal needs no centres, but a picture does. */
function placed(body: unknown, slot: Slot, request: JsonObject): unknown {
  if (!isObject(body) || isGiven(body.center)) return body;
  return { ...body, center: times(unit(asVector(request.normal) ?? xy(1, 0)), slot.key === 'a' ? -1 : 1) };
}

function withStandIn(figure: Figure, request: JsonObject): Figure {
  const contour = !('radius' in figure.slot.fields) && standIn(figure.source, figure.center, request);
  return contour
    ? { ...figure, ...contour, size: new Bounds().add(contour.corners, contour.radius).longerSide }
    : figure;
}

function readFigure({ source, pointer, name, index, slot }: Item, west: number | undefined): Figure | undefined {
  if (!isObject(source)) return undefined;
  const kind = kindOf(source, slot);
  // What the Earth doesn't take is drawn as it is written, beside the service's refusal.
  const contour = (west !== undefined && earthContour(source, west)) || (kind && readContour(source, kind));
  if (!kind || !contour) return undefined;
  const { center, longerSide: size } = new Bounds().add(contour.corners, contour.radius);
  const velocity = (uses(slot, 'velocity') && asVector(source.velocity)) || ZERO;
  const arc = uses(slot, 'acceleration') ? readArc(source, velocity) : undefined;
  const ink = inkOf(source, slot, velocity);
  const figure = {
    own: contour,
    pointer,
    name,
    index,
    slot,
    kind,
    source,
    center,
    velocity,
    arc,
    size,
    ink,
    west,
    ...contour,
  };
  const keyframes = readKeyframes(source.path);
  const placing = readPlacing(source.pose, keyframes.at(0));
  if (placing === undefined) return figure;
  const place = (points: readonly Vector[]): Vector[] => points.map((point) => toWorld(placing, point));
  return {
    ...figure,
    placing,
    keyframes: keyframes.length > 0 ? keyframes : undefined,
    center: toWorld(placing, center),
    corners: place(contour.corners),
    lines: contour.lines?.map(place),
    rings: contour.rings?.map(place),
    dots: contour.dots && place(contour.dots),
  };
}

/** A figure's colour. In a simulation, it tells moving, resting and fixed balls apart. */
function inkOf(source: JsonObject, slot: Slot, velocity: Vector): Ink {
  if (slot.item !== 'ball') return slot.ink;
  if (source.fixed === true) return 'wall';
  return isZero(velocity) ? 'b' : 'a';
}

export function boundsOf(figures: readonly Figure[]): Bounds {
  const bounds = new Bounds();
  for (const figure of figures) {
    const { corners, radius, keyframes = [] } = figure;
    bounds.add(corners, radius);
    for (const keyframe of keyframes) {
      const shift = shiftTo(figure, keyframe);
      bounds.add([keyframe]).add(
        corners.map((corner) => shifted(figure, shift, corner)),
        radius,
      );
    }
  }
  return bounds;
}
