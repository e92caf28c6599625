import type { Contact, ContactStatus, Maybe, Moving, Overlap, Shape, Vector } from '../types.js';

export type Id = string | number;

/** Two bodies meet only if each one's `category` shares a bit with the other's `mask`. */
export interface Member {
  id?: Maybe<Id>;
  /** 32 bits; by default 1. */
  category?: Maybe<number>;
  /** 32 bits; by default all. */
  mask?: Maybe<number>;
}

export type Body = Moving<Shape> &
  Member & {
    /** Makes a platform for `sceneSlide`: it stops only movers that arrive from this side. */
    oneWay?: Maybe<Vector>;
  };

export interface SceneOverlapsRequest {
  bodies: readonly Body[];
  /** If sent, pairs are only `bodies` × `against`. */
  against?: Maybe<readonly Body[]>;
  margin?: Maybe<number>;
}

export interface SceneSweepRequest extends SceneOverlapsRequest {
  maxTime: number;
}

export interface PairNames {
  a: number;
  b: number;
  idA?: Id;
  idB?: Id;
}

export interface OverlapPair extends PairNames, Overlap {}

export interface SweepPair extends PairNames {
  status: ContactStatus;
  contact: Contact;
}

export interface Ray {
  origin: Vector;
  direction: Vector;
  maxDistance?: Maybe<number>;
  /** By default 1. */
  maxHits?: Maybe<number>;
  mask?: Maybe<number>;
  /** Indexes into `bodies`. */
  ignore?: Maybe<readonly number[]>;
}

export interface RaycastRequest {
  bodies: readonly Body[];
  rays: readonly Ray[];
}

export interface RayHit {
  body: number;
  id?: Id;
  distance: number;
  point: Vector;
  surfaceNormal: Vector;
  inside: boolean;
}

export type Mover = Moving<Shape> & Member & { ignore?: Maybe<readonly number[]> };

export interface SlideRequest {
  bodies: readonly Body[];
  movers: readonly Mover[];
  duration: number;
}

export interface SlideContact {
  body: number;
  id?: Id;
  time: number;
  point: Vector;
  surfaceNormal: Vector;
}

export interface Slide {
  id?: Id;
  displacement: Vector;
  velocity: Vector;
  stuck: boolean;
  contacts: SlideContact[];
}
