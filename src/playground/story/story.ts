// A story is an answer made ready to show: in words, as marks on the canvas, and over time.
import type { Id } from '../../solver/scene-types.js';
import type { Vector } from '../../solver/types.js';
import { type Figure, nameOf, type Shift } from '../model/figures.js';
import type { Ink } from '../model/routes.js';
import type { Gap } from '../service/gap.js';
import type { Way } from '../service/waypoints.js';
import type { Unit } from '../text/format.js';

/** Something that an answer adds to the canvas, such as a contact point or a normal. */
export type Mark = {
  label?: string;
  /** The mark shows only between these times, inclusive. */
  during?: [from: number, to: number];
} & (
  | { kind: 'ghost'; figure: Figure; offset: Shift; margin?: number }
  /** A glow round a figure, wherever it is shown. */
  | { kind: 'halo'; figure: Figure; ink: Ink }
  /** Marks a figure that is at fault, without relying on colour. */
  | { kind: 'cross'; figure: Figure }
  | { kind: 'spin'; figure: Figure; before: number; after: number }
  /**
   * An impulse has no natural length in the picture, so `share` is its direction times a fraction of a fixed length.
   */
  | { kind: 'impulse'; at: Vector; share: Vector }
  | { kind: 'path'; points: readonly Vector[]; ink: Ink; faint?: boolean }
  | { kind: 'span'; from: Vector; to: Vector }
  | { kind: 'beam'; origin: Vector; direction: Vector; length: number }
  | { kind: 'point'; at: Vector; ink: Ink; small?: boolean }
  | { kind: 'normal'; at: Vector; direction: Vector }
  | { kind: 'velocity'; at: Vector; velocity: Vector; ink: Ink }
);

/** A row of the timeline. With no interval it shows only its text. */
export interface Track {
  label: string;
  text: string;
  ink: Ink;
  interval?: [from: number, to: number];
}

/** How the figures move during playback, and what the timeline shows. */
export interface Motion {
  /** When a plan starts. The clock, and every other time here, counts from then. */
  start?: number;
  duration: number;
  /** The times at which something happens, in order. */
  moments: readonly number[];
  tracks: readonly Track[];
  /** How far a figure is from where it was sent. */
  offsetAt(figure: Figure, time: number): Shift;
}

/** One row in the list of an answer's numbers. */
export type Fact = [name: string, value: string];

/** Everything that the page shows of one answer. */
export interface Story {
  status: string;
  tone: 'clear' | 'touch' | 'hit';
  sentence: string;
  facts: Fact[];
  /** A list that is given in full, however long it is. Tabs part the cells of a row. */
  roll?: { title: string; rows: string[] };
  marks: Mark[];
  /** For the legend: what the dashed outlines show. */
  ghosts?: string;
  motion?: Motion;
}

/** A request with its answer and its figures: what a story is made from. */
export interface AnsweredCase<Request, Answer> {
  request: Request;
  answer: Answer;
  figures: readonly Figure[];
  unit: Unit;
  ways?: (Way | undefined)[];
  gap?: Gap;
  /** Whether `ways` or `gap` may still come. */
  isDrawing?: boolean;
}

/** Past this many of an answer's pairs, hits or trails, a picture gains nothing and the page slows. */
export const MOST_DRAWN = 1000;
export const MOST_LISTED = 6;

export function figuresIn(figures: readonly Figure[], key: string): Figure[] {
  return figures.filter((figure) => figure.slot.key === key);
}

/**
 * A body that an answer names. It has no figure if its shape is empty, or if a map sent by id leaves its index unknown.
 */
export interface Named {
  name: string;
  figure?: Figure;
}

/**
 * Makes a function that finds a list's items by the index and id that an answer gives. An item with no name is called a
 * `noun`.
 */
export function finder(
  figures: readonly Figure[],
  key: string,
  noun: string,
): (index: number, id?: Id | null) => Named {
  const byIndex = new Map(figuresIn(figures, key).map((figure) => [figure.index, figure]));
  return (index, id) => ({
    name: byIndex.get(index)?.name ?? nameOf({ id }, `${noun} ${index}`),
    figure: byIndex.get(index),
  });
}

export const drawnOf = (bodies: readonly Named[]): Figure[] => bodies.flatMap(({ figure }) => figure ?? []);

export function drawnNote(total: number): string {
  return total > MOST_DRAWN ? ` The first ${MOST_DRAWN.toLocaleString('en')} are marked.` : '';
}
