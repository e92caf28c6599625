// Tells a step's face, which may lean or be rounded, from a steep slope. A face is judged from its foot, by trial moves
// of the character itself, so the verdict is the same wherever on the face a tick leaves the character.

import { HEIGHT_SLACK, SLOPE_NOISE } from '../../tolerances.js';
import type { Vector } from '../../types.js';
import { dot, leftOf, moved, opposite, ZERO } from '../../vector.js';
import type { Journey } from '../journey.js';
import type { Neighbour, Place } from '../neighbour.js';
import { clearance } from './clearance.js';
import type { Floor } from './floor.js';
import { lowestOf } from './floor.js';

/**
 * The length of a hop, in slops. A face is followed in hops of about this length, so a narrower tread may be missed.
 */
const HOP = 8;
/** How many hops `stepHeight` is cut into. */
const [FEWEST_HOPS, MOST_HOPS] = [8, 64];

/** What the trial moves need of `Feet`, which asks this file about step faces in turn. */
interface FloorFinder {
  readonly up: Vector;
  readonly across: Vector;
  soleAt(place: Place): number;
  floorsUnder(place: Place, withFaces: false): Floor[];
}

interface Verdict {
  neighbour: Neighbour;
  /** 1 if the face rises toward `across`, and -1 if it rises the other way. */
  hand: number;
  sole: number;
  isStep: boolean;
}

/** Recognizes step faces during one character's move. It caches the last verdict. */
export class StepFaces {
  private readonly journey: Journey;
  private readonly feet: FloorFinder;
  private readonly stepHeight: number;
  private last: Verdict | undefined = undefined;

  constructor(journey: Journey, feet: FloorFinder, stepHeight: number) {
    this.journey = journey;
    this.feet = feet;
    this.stepHeight = stepHeight;
  }

  /** Whether a contact that is no floor is on a step's face. */
  has(neighbour: Neighbour, place: Place, normal: Vector): boolean {
    const { feet, stepHeight, last } = this;
    if (stepHeight === 0 || dot(normal, feet.up) <= SLOPE_NOISE) return false;
    const [hand, sole] = [-Math.sign(dot(normal, feet.across)), feet.soleAt(place)];
    if (last?.neighbour === neighbour && last.hand === hand && Math.abs(sole - last.sole) <= stepHeight)
      return last.isStep;
    const forward = moved(ZERO, feet.across, hand);
    const foot = this.footBelow(place, forward);
    const isStep = foot !== undefined && this.reachesTop(place, forward, foot);
    this.last = { neighbour, hand, sole, isStep };
    return isStep;
  }

  private get hops(): number {
    const fitting = Math.ceil(this.stepHeight / (HOP * this.journey.surroundings.slop));
    return Math.min(Math.max(fitting, FEWEST_HOPS), MOST_HOPS);
  }

  /** Where the character would reach a floor by sliding down the face. Undefined if that is more than a step below. */
  private footBelow(place: Place, forward: Vector): { at: Vector; floors: Floor[] } | undefined {
    const { feet, stepHeight, hops } = this;
    const down = opposite(feet.up);
    const trial = this.journey.trialFrom(place);
    const lowest = feet.soleAt(place) - stepHeight - trial.surroundings.slop;
    for (let hop = 0; hop <= hops && trial.nudge(down, feet.soleAt(trial.place) - lowest); hop++) {
      const floors = feet.floorsUnder(trial.place, false);
      if (floors.length > 0) return { at: trial.place.at, floors };
      const normals = trial.touches().flatMap(({ planes }) => planes.map(({ normal }) => normal));
      // The most level surface in contact is the one that supports the character.
      const face = normals.reduce((p, q) => (dot(q, feet.up) > dot(p, feet.up) ? q : p), down);
      trial.nudge(moved(ZERO, leftOf(face), Math.sign(dot(leftOf(face), down))), (2 * stepHeight) / hops);
      // Past the lower end of a bevel, press toward the riser, or the trial would miss a short tread.
      trial.nudge(forward, (2 * stepHeight) / hops);
      if (feet.soleAt(trial.place) <= lowest) break;
    }
    return undefined;
  }

  /** Whether the first floor above is within `stepHeight` of the face's foot, both vertically and horizontally. */
  private reachesTop(place: Place, forward: Vector, foot: { at: Vector; floors: Floor[] }): boolean {
    const { feet, stepHeight, hops } = this;
    const trial = this.journey.trialFrom(place);
    const reach = stepHeight + HEIGHT_SLACK * trial.surroundings.slop;
    const highest = lowestOf(foot.floors, feet.up) + reach;
    for (let run = reach - dot(moved(place.at, foot.at, -1), forward); run > 0; run -= reach / hops) {
      const [from, hop, most] = [trial.place, Math.min(run, reach / hops), highest - feet.soleAt(trial.place)];
      // A long hop may have something higher to clear on its way than at its end, so the full lift is tried second.
      const isBlocked = [clearance(trial, feet.up, moved(ZERO, forward, hop), most), most].every((lift) => {
        trial.place = from;
        trial.nudge(feet.up, lift);
        return trial.nudge(forward, hop);
      });
      trial.nudge(opposite(feet.up), reach);
      const floors = feet.floorsUnder(trial.place, false);
      if (floors.length > 0)
        return floors.every(({ point }) => dot(point(), feet.up) <= highest + (reach - stepHeight));
      if (isBlocked) break;
    }
    return false;
  }
}
