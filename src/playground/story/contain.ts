import type { ContainPair, SceneContainRequest } from '../../solver/scene-types.js';
import type { Containment } from '../../solver/types.js';
import { type Figure, idOf } from '../model/figures.js';
import { ZERO } from '../model/vector.js';
import { count, inWords, num, type Unit } from '../text/format.js';
import { listed } from './listing.js';
import {
  type AnsweredCase,
  drawnNote,
  type Fact,
  finder,
  type Mark,
  MOST_DRAWN,
  MOST_LISTED,
  type Story,
} from './story.js';

type Status = Containment['status'];

const RANKS = { outside: 0, crossing: 1, flush: 2, inside: 3 } as const;
const TONES = { inside: 'clear', flush: 'touch', crossing: 'hit', outside: 'hit' } as const;
const INKS = { inside: 'normal', flush: 'b', crossing: 'contact', outside: 'contact' } as const;
const OUTSIDE: Containment = { contained: false, status: 'outside', clearance: null };
const GHOSTS = 'grown by its clearance';

function describe({ status, clearance }: Containment, unit: Unit, digits?: number): string {
  return clearance ? `${status}, ${num(clearance, digits)} ${unit} clear` : status;
}

function marksOf(figure: Figure, { status, contained, clearance }: Containment, label?: string): Mark[] {
  const halo: Mark = { kind: 'halo', figure, ink: INKS[status], label };
  if (!contained) return [halo, { kind: 'cross', figure }];
  // On the Earth a clearance is in metres, and not in the chart's degrees.
  return clearance && label && figure.west === undefined
    ? [{ kind: 'ghost', figure, offset: ZERO, margin: clearance }, halo]
    : [halo];
}

export function tellContainment({ answer, figures, unit }: AnsweredCase<unknown, Containment>): Story {
  const { status, contained, clearance } = answer;
  const sentences: Record<Status, string> = {
    inside:
      clearance === null
        ? 'Inside. The container is the whole globe, and has no outline to be clear of.'
        : `Inside, ${num(clearance)} ${unit} clear of the container's outline.`,
    flush: "Inside, and exactly touching the container's outline.",
    crossing: 'Not contained: partly in the container, and partly out.',
    outside: 'Not contained: no part is within the container.',
  };
  return {
    status,
    tone: TONES[status],
    sentence: sentences[status],
    facts: [
      ['contained', String(contained)],
      ['clearance', clearance === null ? 'none' : `${num(clearance)} ${unit}`],
    ],
    marks: marksOf(figures[0], answer, describe(answer, unit, 4)),
    ghosts: GHOSTS,
  };
}

const worstFirst = (a: Containment, b: Containment): number => RANKS[a.status] - RANKS[b.status];

/** Describes each body by the container that holds it best. Bodies that are not contained come first. */
export function tellContainments(told: AnsweredCase<SceneContainRequest, { pairs: ContainPair[] }>): Story {
  const { request, answer, figures, unit } = told;
  const [body, container] = [finder(figures, 'bodies', 'body'), finder(figures, 'containers', 'container')];
  const best = request.bodies.map(() => OUTSIDE);
  for (const found of answer.pairs) if (worstFirst(found, best[found.a]) > 0) best[found.a] = found;
  const bodies = best
    .map((found, index) => ({ ...found, ...body(index, request.bodies[index].id), index }))
    .sort(worstFirst);
  const namesOf = (status: Status): string[] => bodies.filter((one) => one.status === status).map(({ name }) => name);
  const [outside, crossing] = [namesOf('outside'), namesOf('crossing')];
  const held = bodies.length - outside.length - crossing.length;
  // The answer has no pair for a body that is outside, nor for one that a mask or a group keeps from its container.
  const isFiltered = figures.some(({ source }) => source.mask != null || source.category != null || source.group);
  const sentences = [
    `${held.toLocaleString('en')} of ${count(bodies.length, 'body', 'bodies')} contained.`,
    outside.length > 0 && `Outside${isFiltered ? ', or left out by a mask or a group' : ''}: ${inWords(outside)}.`,
    crossing.length > 0 && `Partly out: ${inWords(crossing)}.`,
  ];
  const facts = answer.pairs
    .toSorted(worstFirst)
    .map((found): Fact => [`${body(found.a).name} in ${container(found.b, found.idB).name}`, describe(found, unit)]);
  // In a crowd, only the few that are not contained are labelled.
  const labelled = [bodies.length, bodies.length - held, 0].find((amount) => amount <= 2 * MOST_LISTED) ?? 0;
  return {
    status: count(answer.pairs.length, 'pair'),
    tone: held === bodies.length ? 'clear' : 'hit',
    sentence: sentences.filter(Boolean).join(' ') + drawnNote(bodies.length),
    facts: listed([...outside.map((name): Fact => [name, 'outside']), ...facts], (fact) => fact),
    roll: {
      title: `${count(bodies.length - held, 'body is', 'bodies are')} not contained`,
      rows: bodies
        .filter(({ contained }) => !contained)
        .map(({ index, status }) => [`body ${index}`, status, idOf(request.bodies[index])].join('\t').trimEnd()),
    },
    marks: bodies
      .slice(0, MOST_DRAWN)
      .flatMap((one, place) => (one.figure ? marksOf(one.figure, one, place < labelled ? one.status : undefined) : [])),
    ghosts: GHOSTS,
  };
}
