import type { Slide, SlideRequest } from '../../solver/scene/types.js';
import type { Figure } from '../model/figures.js';
import { minus, plus, times, ZERO } from '../model/vector.js';
import type { Waypoint } from '../service/waypoints.js';
import { count, num, pair, type Unit } from '../text/format.js';
import { type Case, drawnNote, type Fact, figuresIn, type Mark, MOST_DRAWN, MOST_LISTED, type Story } from './story.js';
import { type Leg, offsetAlong, trail } from './travel.js';

function legsThrough(waypoints: readonly Waypoint[] | undefined, end: Waypoint): Leg[] {
  const stops = [...(waypoints?.length ? waypoints : [{ time: 0, displacement: ZERO }]), end];
  return stops.map(({ time, displacement }, index) => {
    const next = stops[index + 1];
    const pace = next ? 1 / (next.time - time) : Infinity;
    const velocity = Number.isFinite(pace) ? times(minus(next.displacement, displacement), pace) : ZERO;
    return { time, offset: displacement, velocity };
  });
}

function describe({ stuck, displacement, contacts }: Slide, unit: Unit): string {
  if (stuck) return "The mover is stuck: it starts in an overlap that it can't be pushed out of.";
  const touched = contacts.length === 0 ? 'meeting nothing' : `with ${count(contacts.length, 'contact')} on the way`;
  return `The mover travels ${pair(displacement)} ${unit}, ${touched}.`;
}

function factsOf(movers: readonly Figure[], slides: readonly Slide[], unit: Unit): Fact[] {
  if (slides.length !== 1)
    return slides
      .slice(0, MOST_LISTED)
      .map((slide, index) => [movers[index].name, slide.stuck ? 'stuck' : `${pair(slide.displacement)} ${unit}`]);
  const [{ displacement, velocity, contacts }] = slides;
  return [
    ['displacement', `${pair(displacement)} ${unit}`],
    ['velocity', `${pair(movers[0].velocity)} → ${pair(velocity)}`],
    ['first contact', contacts.length > 0 ? `t = ${num(contacts[0].time)}` : 'none'],
  ];
}

export function tellSlide({
  request,
  answer,
  figures,
  unit,
  waypoints,
}: Case<SlideRequest, { movers: Slide[] }>): Story {
  const { duration } = request;
  const slides = answer.movers;
  const movers = figuresIn(figures, 'movers');
  const legs = new Map<string, Leg[]>();
  const marks: Mark[] = [];
  for (const [index, figure] of movers.entries()) {
    const { displacement, velocity } = slides[index];
    const path = legsThrough(waypoints?.[index], { time: duration, displacement });
    legs.set(figure.pointer, path);
    if (index >= MOST_DRAWN) continue;
    marks.push(
      trail(figure, path, duration),
      { kind: 'ghost', figure, offset: displacement },
      { kind: 'velocity', at: plus(figure.center, displacement), velocity, ink: figure.ink },
    );
  }
  const contacts = slides.flatMap((slide) => slide.contacts);
  const drawn = contacts.slice(0, MOST_DRAWN);
  for (const { point: at, surfaceNormal } of drawn)
    marks.push({ kind: 'normal', at, direction: surfaceNormal }, { kind: 'point', at, ink: 'contact' });

  const stuck = slides.filter((slide) => slide.stuck).length;
  const isGuessed = duration > 0 && slides.some((slide, index) => slide.contacts.length && !waypoints?.[index]?.length);
  const summary =
    slides.length === 1
      ? describe(slides[0], unit)
      : `${count(slides.length, 'mover')}, ${stuck} stuck, with ${count(contacts.length, 'contact')}.`;
  return {
    status: stuck > 0 ? 'stuck' : count(contacts.length, 'contact'),
    tone: stuck > 0 ? 'hit' : contacts.length > 0 ? 'touch' : 'clear',
    sentence: summary + drawnNote(contacts.length) + (isGuessed ? ' Some bends are not drawn.' : ''),
    facts: factsOf(movers, slides, unit),
    marks,
    ghosts: 'at the end',
    motion: {
      duration,
      moments: drawn.map(({ time }) => time).sort((a, b) => a - b),
      tracks: [],
      offsetAt: (figure, time) => offsetAlong(legs.get(figure.pointer), time),
    },
  };
}
