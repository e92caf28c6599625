// A story is an answer made ready to show: in words, as marks on the canvas, and over time.
import type { Id } from '../../solver/scene-types.js';
import type { Vector } from '../../solver/types.js';
import { type Figure, nameOf, type Shift } from '../model/figures.js';
import type { Ink } from '../model/routes.js';
import type { Gap } from '../service/gap.js';
import type { Waypoint } from '../service/waypoints.js';
import type { Unit } from '../text/format.js';

export type Mark = {
  label?: string;
  /** It shows only between these times, inclusive. */
  during?: [from: number, to: number];
} & (
  | { kind: 'ghost'; figure: Figure; offset: Shift; margin?: number }
  /** A glow round a figure, wherever it is shown. */
  | { kind: 'halo'; figure: Figure; ink: Ink }
  /** Marks a figure that is at fault, for eyes that can't tell the colours apart too. */
  | { kind: 'cross'; figure: Figure }
  | { kind: 'spin'; figure: Figure; before: number; after: number }
  /** An impulse has no length in the picture, so `share` is a part of a fixed one. */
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

export interface Motion {
  /** A plan may start at any time. The clock, and every other time here, counts from it. */
  start?: number;
  duration: number;
  /** When something happens, in order. */
  moments: readonly number[];
  tracks: readonly Track[];
  /** How far a figure is from where it was sent. */
  offsetAt(figure: Figure, time: number): Shift;
}

export type Fact = [name: string, value: string];

export interface Story {
  status: string;
  tone: 'clear' | 'touch' | 'hit';
  sentence: string;
  facts: Fact[];
  marks: Mark[];
  /** For the legend: what the dashed outlines show. */
  ghosts?: string;
  motion?: Motion;
}

export interface Case<Request, Answer> {
  request: Request;
  answer: Answer;
  figures: readonly Figure[];
  unit: Unit;
  waypoints?: Waypoint[][];
  gap?: Gap;
}

/** Past this many of an answer's pairs, hits or trails, a picture gains nothing and the page slows. */
export const MOST_DRAWN = 1000;
export const MOST_LISTED = 6;

export function figuresIn(figures: readonly Figure[], key: string): Figure[] {
  return figures.filter((figure) => figure.slot.key === key);
}

/** A body that an answer names. It has no figure if it is empty, or if a map by id leaves its index unknown. */
export interface Named {
  name: string;
  figure?: Figure;
}

/** Looks up the items of a list, each called a `noun`, by the index and the id that an answer gives. */
export function finder(
  figures: readonly Figure[],
  key: string,
  noun: string,
): (index: number, id?: Id | null) => Named {
  const byIndex = new Map(figuresIn(figures, key).map((figure) => [figure.index, figure]));
  return (index, id) => ({
    name: nameOf({ id }, byIndex.get(index)?.name ?? `${noun} ${index}`),
    figure: byIndex.get(index),
  });
}

export const drawnOf = (bodies: readonly Named[]): Figure[] => bodies.flatMap(({ figure }) => figure ?? []);

export function drawnNote(total: number): string {
  return total > MOST_DRAWN ? ` The first ${MOST_DRAWN.toLocaleString('en')} are marked.` : '';
}
