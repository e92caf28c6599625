import type { Vector } from '../../solver/types.js';
import { Bounds } from './bounds.js';
import { asList, asVector, isGiven, isObject, type JsonObject } from './json.js';
import { type Kind, kindOf, type Outline, readOutline } from './outline.js';
import type { Part } from './query.js';
import type { Ink, Slot } from './routes.js';
import { isZero, times, unit, xy, ZERO } from './vector.js';

/** A shape, body or ray of the request, ready to draw. */
export interface Figure extends Outline {
  pointer: string;
  name: string;
  slot: Slot;
  kind: Kind;
  ink: Ink;
  source: JsonObject;
  center: Vector;
  velocity: Vector;
  /** The longer side of its bounding box. */
  size: number;
}

const LONGEST_NAME = 24;
/** Controls, half a cut emoji, and the marks that would turn the rest of a sentence round. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;

export function nameOf(source: unknown, fallback: string): string {
  const id = isObject(source) ? source.id : undefined;
  const name = typeof id === 'string' || typeof id === 'number' ? String(id) : '';
  if (name === '') return fallback;
  const short = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
  return short.replace(UNPRINTABLE, '\ufffd');
}

/** Leaves out whatever is too broken to draw. */
export function readFigures({ route, request, pointer }: Part): Figure[] {
  return route.slots.flatMap((slot) => {
    const [value, at] = [request[slot.key], `${pointer}/${slot.key}`];
    if (slot.holds === 'body') return readFigure(placed(value, slot, request), at, slot.key, slot) ?? [];
    if (slot.item === undefined) return readFigure(value, at, slot.key, slot) ?? [];
    return asList(value).flatMap(
      (item, index) => readFigure(item, `${at}/${index}`, nameOf(item, `${slot.item} ${index}`), slot) ?? [],
    );
  });
}

/** A bounce along a given normal needs no centres, but a picture does. */
function placed(body: unknown, slot: Slot, request: JsonObject): unknown {
  if (!isObject(body) || isGiven(body.center)) return body;
  return { ...body, center: times(unit(asVector(request.normal) ?? xy(1, 0)), slot.key === 'a' ? -1 : 1) };
}

function readFigure(source: unknown, pointer: string, name: string, slot: Slot): Figure | undefined {
  if (!isObject(source)) return undefined;
  const kind = kindOf(source, slot);
  const outline = kind && readOutline(source, kind);
  if (!kind || !outline) return undefined;
  const { corners, radius } = outline;
  const { center, longerSide: size } = new Bounds().add(corners, radius);
  const velocity = (slot.extras.includes('velocity') && asVector(source.velocity)) || ZERO;
  return {
    corners,
    radius,
    pointer,
    name,
    slot,
    kind,
    source,
    center,
    velocity,
    size,
    ink: inkOf(source, slot, velocity),
  };
}

/** Among many balls, colour tells those set moving from those at rest. */
function inkOf(source: JsonObject, slot: Slot, velocity: Vector): Ink {
  if (slot.item !== 'ball') return slot.ink;
  if (source.fixed === true) return 'wall';
  return isZero(velocity) ? 'b' : 'a';
}

export function boundsOf(figures: readonly Figure[]): Bounds {
  const bounds = new Bounds();
  for (const figure of figures) bounds.add(figure.corners, figure.radius);
  return bounds;
}
