import { writeBounds } from '../shapes/bounds.js';
import { type Figure, Outline } from '../shapes/outline.js';
import { type Boxes, emptyBoxes } from '../spatial/boxes.js';
import type { AnyShape } from '../types.js';
import type { Body, Id, Member } from './types.js';

/** A checked list of bodies. */
export interface Bodies {
  sent: readonly Body<AnyShape>[];
  figures: Figure[];
  /** Each holds its body whatever the rounding. */
  boxes: Boxes;
}

export function boxedBodies(sent: readonly Body<AnyShape>[], figures: Figure[], growth: number, slack: number): Bodies {
  const boxes = emptyBoxes(sent.length);
  for (let index = 0; index < sent.length; index++) {
    const figure = figures[index];
    writeBounds(figure, growth, slack, boxes.bounds, 4 * index);
    boxes.categories[index] = figure instanceof Outline && figure.sides.count === 0 ? 0 : (sent[index].category ?? 1);
    boxes.masks[index] = sent[index].mask ?? -1;
  }
  return { sent, figures, boxes };
}

/** The id to send back, if there is one. */
export function idOf({ id }: Member): Id | undefined {
  return id === 0 ? 0 : (id ?? undefined);
}

/** Whether two members are kept from meeting by their group. */
export function shareGroup(a: Member, b: Member): boolean {
  return Boolean(a.group) && a.group === b.group;
}
