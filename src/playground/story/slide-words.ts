// A slide's answer in words.
import type { Ground, Slide, SlideContact, SlideRequest } from '../../solver/scene-types.js';
import type { Vector } from '../../solver/types.js';
import { type Figure, nameOf } from '../model/figures.js';
import { length, plus, xy } from '../model/vector.js';
import { count, denoised, inWords, num, pair, place, type Unit } from '../text/format.js';
import { listed } from './listing.js';
import type { Fact } from './story.js';

/** One mover's answer, with its figure. */
export interface Move extends Slide {
  figure: Figure;
  /** The push that took the mover out of an overlap at the start. */
  push?: Vector;
}

export function nameMet(met: SlideContact | Ground): string {
  return nameOf(met, `${met.isMover ? 'mover' : 'body'} ${met.body}`);
}

/**
 * Puts first the contacts that turned or stopped the mover, latest first. The others only continue a surface already
 * met.
 */
function mostTellingFirst(contacts: readonly SlideContact[]): SlideContact[] {
  const facings = contacts.map(({ surfaceNormal: { x, y } }) => `${Math.round(1000 * x)} ${Math.round(1000 * y)}`);
  const turns = contacts.filter((_, index) => facings.indexOf(facings[index]) === index);
  return [...new Set([...turns.reverse(), ...contacts])];
}

function pressedOn({ contacts }: Move): string {
  return inWords([...new Set(mostTellingFirst(contacts).map(nameMet))]);
}

function end({ figure, displacement }: Move, unit: Unit): string {
  const [{ x, y }, travel] = [plus(figure.center, displacement), length(displacement)];
  return `${place(xy(denoised(x, travel), denoised(y, travel)), [figure])} ${unit}`;
}

/** Describes a move, as the words that follow the mover's name in a sentence. */
function fate(move: Move, unit: Unit): string {
  const { stuck, crushed, ground, contacts, push } = move;
  if (stuck) return "is stuck: it starts in an overlap that it can't be pushed out of";
  const footing = ground ? `, on ${nameMet(ground)}` : ground === null ? ', with no ground' : '';
  const steps = [
    push && `is pushed out by ${pair(push, 4, move.figure.size)} ${unit}`,
    contacts.length > 0 && `presses on ${pressedOn(move)}`,
    crushed ? `is crushed at ${end(move, unit)}` : `ends centred at ${end(move, unit)}${footing}`,
  ].filter((step) => typeof step === 'string');
  return `${steps.slice(0, -1).join(', ') || 'presses on nothing'}, and ${steps.at(-1)}`;
}

export function slideSentence(moves: readonly Move[], { solidMovers }: SlideRequest, unit: Unit): string {
  if (moves.length === 1) return `The mover ${fate(moves[0], unit)}.`;
  if (moves.length === 2) return moves.map((move) => `${move.figure.name} ${fate(move, unit)}.`).join(' ');
  const tally = (what: string, test: (move: Move) => unknown): string[] => {
    const found = moves.filter(test).length;
    return found > 0 ? [`${found.toLocaleString('en')} ${what}`] : [];
  };
  const tallies = [
    ...tally('stuck', ({ stuck }) => stuck),
    ...tally('crushed', ({ crushed }) => crushed),
    ...tally('pushed out', ({ push }) => push),
    ...tally('pressing on something', ({ contacts }) => contacts.length),
    ...tally('on the ground', ({ ground }) => ground),
  ];
  return `${count(moves.length, solidMovers ? 'solid mover' : 'mover')}: ${tallies.join(', ') || 'none presses on anything'}.`;
}

export function slideFacts(moves: readonly Move[], unit: Unit): Fact[] {
  if (moves.length !== 1) return listed(moves, (move) => [move.figure.name, fate(move, unit)]);
  const [{ figure, displacement, velocity, ground, contacts }] = moves;
  const facts: Fact[] = [
    ['displacement', `${pair(displacement, 6, figure.size)} ${unit}`],
    ['velocity', `${pair(figure.velocity)} → ${pair(velocity, 6, length(figure.velocity))}`],
  ];
  if (ground !== undefined)
    facts.push(['ground', ground ? `${nameMet(ground)}, with velocity ${pair(ground.velocity)}` : 'none']);
  return [
    ...facts,
    ...listed(mostTellingFirst(contacts), (contact) => [nameMet(contact), `pressed at t = ${num(contact.time)}`]),
  ];
}
